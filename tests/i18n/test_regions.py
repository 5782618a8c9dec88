"""Figures in the server's sentences follow the reader's region."""

import pickle
from datetime import date

import pytest
from starlette.requests import HTTPConnection

from ginrummy.bots.analysis.reasons.wording import odds
from ginrummy.i18n import Percent, _
from ginrummy.web.language import language_of


def reader(header, query="", kind="http"):
    headers = [(b"accept-language", header.encode())]
    scope = {"type": kind, "headers": headers, "query_string": query.encode()}
    return language_of(HTTPConnection(scope))


@pytest.mark.parametrize(
    ("header", "written"),
    [
        ("", "52% 7.5 Jan 31, 2027 1234"),
        ("en-GB,en;q=0.9", "52% 7.5 31 Jan 2027 1234"),
        ("es-ES", "52\xa0% 7,5 31 ene 2027 1234"),
        ("es-MX", "52% 7.5 31 ene 2027 1234"),
        ("es, es-419", "52% 7.5 31 ene 2027 1234"),
        ("es, en-US", "52\xa0% 7,5 31 ene 2027 1234"),
        ("de-ch-1996", "52% 7.5 31.01.2027 1234"),
        ("de-ZZ", "52\xa0% 7,5 31.01.2027 1234"),
    ],
)
def test_a_figure_is_written_as_in_the_readers_region(header, written):
    figures = _("{a} {b} {c} {d}", a=Percent(0.519), b=7.5, c=date(2027, 1, 31), d=1234)
    assert reader(header).translate(figures) == written


def test_hanks_odds_are_spaced_and_rounded_as_the_table_beneath_them_is():
    mexican = reader("", "lang=es&lang=es-MX", "websocket")
    assert [mexican.translate(odds(each)) for each in (0, 0.125, 0.285, 1)] == [
        "menos del 1%",
        "cerca del 13%",
        "cerca del 29%",
        "más del 99%",
    ]
    assert reader("es").translate(odds(0.125)) == "cerca del 13\xa0%"


@pytest.mark.parametrize("header", ["", "en-GB", "es, es-419", "de-ZZ"])
def test_a_language_reaches_a_worker_with_its_region(header):
    language = reader(header)
    in_worker = pickle.loads(pickle.dumps(language))
    assert in_worker.regional_tag == language.regional_tag
    assert in_worker.translate(odds(0.125)) == language.translate(odds(0.125))
