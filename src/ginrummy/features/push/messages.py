"""All that a push service is sent: a body that only the device can read (RFC 8291), and the site's
signature (RFC 8292).
"""

import hmac
from base64 import b64decode, urlsafe_b64encode
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

import http_ece
import orjson
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from ginrummy.features.push import endpoints
from ginrummy.features.push.device_queries import Subscription
from ginrummy.features.push.notices import Kind, Notice
from ginrummy.i18n import languages

_CURVE = ec.SECP256R1()
_PADDED_BYTES = 1024  # so that its length says nothing of the notice or the names in it
_AUTH_SECRET_BYTES, _PUBLIC_KEY_BYTES = 16, 65
_HOUR = 3600
_PRIVATE_ENDINGS = {
    "arpa",
    "home",
    "internal",
    "invalid",
    "lan",
    "local",
    "localdomain",
    "localhost",
}
_NO_CONTACT = "mailto:ginrummy@example.com"  # a domain that exists, and is reserved for examples


class Encrypted(NamedTuple):
    headers: dict[str, str]
    body: bytes


class Signer(NamedTuple):
    private_key: str
    subject: str
    now: float  # by the push service's clock


def encrypted(path: str, notice: Notice, device: Subscription, signer: Signer) -> Encrypted:
    language = languages.best_match([device.language])
    content: dict[str, object] = {
        "title": language.translate(notice.title),
        "text": language.translate(notice.text),
        "language": language.tag,
        "path": path,
    }
    if notice.kind is Kind.WITHDRAWAL:
        content["silent"] = True
    origin, hour = endpoints.origin_of(device.endpoint), int(signer.now // _HOUR)
    # A later notice replaces one that is still queued. A table's id would let the service sit down.
    topic = hmac.digest(device.auth_secret.encode(), path.encode(), "sha256")
    headers = {
        "Authorization": _signature(signer.private_key, origin, signer.subject, hour),
        "Content-Encoding": "aes128gcm",
        "Topic": topic.hex()[:32],
        "TTL": str(notice.seconds),
        "Urgency": "high",  # or a sleeping phone may not get it until it is next woken
    }
    return Encrypted(headers, _encrypt(orjson.dumps(content).ljust(_PADDED_BYTES), device))


def _encrypt(content: bytes, device: Subscription) -> bytes:
    body: bytes = http_ece.encrypt(
        content,
        private_key=ec.generate_private_key(_CURVE),  # for this message alone
        dh=_decoded(device.public_key),
        auth_secret=_decoded(device.auth_secret),
    )
    return body


def subject_for(public_url: str | None) -> str:
    """The contact in the site's signature. Apple refuses one that is not on the internet."""
    host = urlsplit(public_url or "").hostname or ""
    name, _dot, ending = host.rstrip(".").rpartition(".")
    is_number = ":" in host or ending.isdigit()
    is_public = name and not is_number and ending not in _PRIVATE_ENDINGS
    return f"https://{host}" if is_public else _NO_CONTACT


@lru_cache(maxsize=64)
def _signature(private_key: str, audience: str, subject: str, hour: int) -> str:
    """A JSON Web Token, signed by ES256. Apple asks for no more than one new one an hour."""
    header = {"typ": "JWT", "alg": "ES256"}
    claims = {"aud": audience, "exp": (hour + 12) * _HOUR, "sub": subject}
    token = f"{_encoded(orjson.dumps(header))}.{_encoded(orjson.dumps(claims))}"
    r, s = decode_dss_signature(_loaded(private_key).sign(token.encode(), ec.ECDSA(SHA256())))
    signature = _encoded(r.to_bytes(32) + s.to_bytes(32))
    return f"vapid t={token}.{signature},k={public_key_of(private_key)}"


def public_key_of(private_key: str) -> str:
    """As a browser's `applicationServerKey`."""
    key = _loaded(private_key).public_key()
    return _encoded(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def _loaded(private_key: str) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int(private_key, 16) % (_CURVE.group_order - 1) + 1, _CURVE)


def can_encrypt_to(public_key: str, auth_secret: str) -> bool:
    try:
        point, secret = _decoded(public_key), _decoded(auth_secret)
        ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (_PUBLIC_KEY_BYTES, _AUTH_SECRET_BYTES)


def _encoded(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True)
