"""A push service on loopback, and devices that read its messages as a browser would."""

import json
import re
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def claims_in(authorization, public_key):
    """Checked as a push service would, by RFC 8292."""
    token, key = re.fullmatch("vapid t=(.+),k=(.+)", authorization).groups()
    signed, _, signature = token.rpartition(".")
    r, s = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
    assert key == public_key
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key)).verify(
        encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256())
    )
    header, claims = (json.loads(decoded(part)) for part in signed.split("."))
    assert header == {"typ": "JWT", "alg": "ES256"}
    return claims


class Post(NamedTuple):
    path: str
    headers: dict[str, str]
    body: bytes


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        service.posts.append(Post(self.path, headers, body))
        if service.hangs:
            service.closing.wait()
            return
        self.send_response_only(service.statuses.pop(0) if service.statuses else 201)
        for name, value in ({"Date": self.date_time_string()} | service.headers).items():
            self.send_header(name, value)
        self.send_header("Location", f"{service.origin}/elsewhere")
        self.send_header("Set-Cookie", "tracker=1")
        self.end_headers()

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    """It answers with each of `statuses` and then 201, with `headers`; or never if it `hangs`."""

    request_queue_size = 64

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.posts, self.statuses, self.headers, self.hangs = [], [], {}, False
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Device:
    def __init__(self, service):
        self._service, self._path = service, f"/to/?token={secrets.token_hex(8)}%2b%2F"
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.endpoint = service.origin + self._path
        self.keys = {"p256dh": encoded(self._point), "auth": encoded(self._secret)}
        self.subscription = {"endpoint": self.endpoint, "expirationTime": None, "keys": self.keys}

    @property
    def posts(self):
        return [post for post in self._service.posts if post.path == self._path]

    @property
    def notices(self):
        return [json.loads(self.decrypt(post.body)) for post in self.posts]

    @property
    def texts(self):
        return [notice["text"] for notice in self.notices]

    def decrypt(self, body):
        """By RFC 8291 and RFC 8188, with none of the code that encrypted it."""
        salt, key_end = body[:16], 21 + body[20]
        sender, record = body[21:key_end], body[key_end:]
        shared = self._key.exchange(
            ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender)
        )
        info = b"WebPush: info\0" + self._point + sender
        material = HKDF(SHA256(), 32, self._secret, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1].decode()
