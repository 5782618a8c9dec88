"""Sentences for players, marked for gettext. `languages.py` reads the translations in locales/."""

from ginrummy.i18n.message import Message, Percent, _, all_of, any_of, joined, ngettext, pgettext

__all__ = ["Message", "Percent", "_", "all_of", "any_of", "joined", "ngettext", "pgettext"]
