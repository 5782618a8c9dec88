from ginrummy.i18n import Percent, _, languages
from ginrummy.i18n.compiled import compiled, translator


def test_a_browser_writes_sentences_and_percentages_as_the_server_does(tmp_path):
    for name, content in compiled({"bots/analysis/reasons/wording.py"}).items():
        (tmp_path / name).write_bytes(content)
    texts = [_("about {percent}", percent=Percent(share)) for share in (0, 0.125, 1)]
    written = set()
    for tag in ("en", "en-DK", "de", "de-CH", "de-ZZ", "es", "es-MX", "es-419", "fr", "fr-ca"):
        language = languages.with_region(languages.best_match([tag]), [tag])
        translate = translator(str(tmp_path), language.tag, tag)
        for text in [*texts, "none"]:
            assert translate(text) == language.translate(text), tag
        written.add(translate(texts[0]))
    assert len(written) > 6
