import pytest

from ginrummy.web.address import Address, parse_public_url


def test_an_invitation_says_how_far_its_link_reaches(monkeypatch):
    monkeypatch.setattr("ginrummy.web.address._network_address", lambda: "192.168.1.7")
    link = Address("0.0.0.0", 8000).link("/t/x")
    assert (link["url"], "same network" in link["note"]) == ("http://192.168.1.7:8000/t/x", True)
    assert Address("::1", 80).link("/")["url"] == "http://[::1]:80/"


def test_a_public_url_is_read_as_a_browser_would_give_it():
    assert parse_public_url(" HTTPS://Bücher.example:443/ ") == "https://xn--bcher-kva.example"
    for wrong in ("gin.example.org", "https://example.org/gin", "https://example.org:x"):
        with pytest.raises(ValueError, match=r"write it like|no path|Port"):
            parse_public_url(wrong)
