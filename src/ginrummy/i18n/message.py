"""A sentence whose language is chosen later, when the reader is known. Pure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import reduce
from gettext import NullTranslations


@dataclass(frozen=True, slots=True)
class Percent:
    """For a placeholder: a share from 0 to 1, which each region writes with its own spacing."""

    share: float

    @property
    def whole(self) -> int:
        """A half rounds up, as it does in the browser's tables."""
        return int((100 * Decimal(str(self.share))).to_integral_value(ROUND_HALF_UP))

    def __str__(self) -> str:
        return f"{self.whole}%"


class Message(str):
    """The English text, which also keeps what is needed to translate it.

    Joining or slicing one gives a plain string that can't be translated, so write each sentence
    whole, with {placeholders}. A placeholder's value may be another message.
    """

    msgid: str
    values: dict[str, object]
    context: str | None = None
    plural: tuple[str, int] | None = None  # the English plural form, and the count

    @staticmethod
    def untranslated(text: str) -> "Message":
        """For text that is meant for a programmer, and stays in English."""
        return _message("{text}", "{text}", {"text": text})

    def translated(
        self, translations: NullTranslations, write: Callable[[object], str] = str
    ) -> str:
        """`write` turns each value that is no message into text."""
        if self.plural:
            template = translations.ngettext(self.msgid, *self.plural)
        elif self.context:
            template = translations.pgettext(self.context, self.msgid)
        else:
            template = translations.gettext(self.msgid)
        return template.format_map(
            {
                name: value.translated(translations, write)
                if isinstance(value, Message)
                else write(value)
                for name, value in self.values.items()
            }
        )


def _message(english: str, msgid: str, values: dict[str, object]) -> Message:
    message = Message(english.format_map(values))
    message.msgid, message.values = msgid, values
    return message


def _(msgid: str, /, **values: object) -> Message:
    """
    >>> _("You don't hold the {card}.", card="7♥")
    "You don't hold the 7♥."
    """
    return _message(msgid, msgid, values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Message:
    """A sentence whose form depends on a number, which it names as {count}."""
    message = _message(singular if count == 1 else plural, singular, values | {"count": count})
    message.plural = plural, count
    return message


def pgettext(context: str, msgid: str, /, **values: object) -> Message:
    """For English words that have more than one meaning."""
    message = _message(msgid, msgid, values)
    message.context = context
    return message


def joined(parts: Sequence[str | Percent], separator: str = "") -> Message:
    """For a placeholder, where no language would change the order: a rank and a suit, say."""
    values: dict[str, object] = {f"part{place}": part for place, part in enumerate(parts)}
    template = separator.join(f"{{{name}}}" for name in values)
    return _message(template, template, values)


def all_of(items: Sequence[str]) -> str:
    """A list for a placeholder: A, B and C."""
    return _listed(items, lambda others, last: _("{others} and {last}", others=others, last=last))


def any_of(items: Sequence[str]) -> str:
    """A list for a placeholder: A, B or C."""
    return _listed(items, lambda others, last: _("{others} or {last}", others=others, last=last))


def _listed(items: Sequence[str], join_last: Callable[[str, str], Message]) -> str:
    *others, last = items
    if not others:
        return last
    return join_last(reduce(lambda a, b: _("{first}, {second}", first=a, second=b), others), last)
