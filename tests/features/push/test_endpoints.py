"""The push services that a site may send to."""

import pytest

from ginrummy.features.push.endpoints import parse_service, service_of


def test_only_the_browsers_services_and_the_hosts_own_are_allowed():
    allowed = {
        "https://fcm.googleapis.com/fcm/send/a:b-c_d": "Google",
        "https://jmt17.google.com/fcm/send/a": "Google",
        "https://updates.push.services.mozilla.com/wpush/v2/a": "Mozilla",
        "https://web.push.apple.com/a": "Apple",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b": "Microsoft",
        "https://push.example.org:8443/a": "https://push.example.org:8443",
    }
    refused = [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org/https://fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\n",
        "https://push.example.org/a",
        "http://push.example.org:8443/a",
        "https://127.0.0.1/a",
        "https://localhost/a",
    ]
    added = ["https://push.example.org:8443"]
    assert {endpoint: service_of(endpoint, added) for endpoint in allowed} == allowed
    assert [endpoint for endpoint in refused if service_of(endpoint, added)] == []


def test_a_host_names_a_service_as_people_type_it():
    for typed in ("Push.Example.org", "https://push.example.org/", "HTTPS://push.example.org:443"):
        assert parse_service(typed) == "https://push.example.org"
    assert parse_service("http://localhost:8080") == "http://localhost:8080"
    for typed, cause in [
        ("http://push.example.org", "needs https"),
        ("https://push.example.org/a", "no path"),
        ("ftp://push.example.org", "like https"),
        ("push.example.org:70000", "port"),
    ]:
        with pytest.raises(ValueError, match=cause):
            parse_service(typed)
