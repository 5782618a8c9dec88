"""The words in a pasted list that are nobody's name, in each of the site's languages."""

from collections.abc import Sequence

from ginrummy.text import spoken_key


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(spoken_key, words.split(",")))


_FIRST = _keys("first, first name, forename, given name, Vorname, prénom")
_LAST = _keys(
    "last, last name, surname, family name, Nachname, Familienname, apellido, apellidos, "
    "nom de famille"
)
# Beside a column of first names or of last names, some of these mean the other half.
_WHOLE = _keys(
    "name, names, full name, your name, player, players, player name, member, members, "
    "member name, entrant, entrants, participant, participants, attendee, attendees, "
    "Namen, Spieler, Teilnehmer, Mitglied, nombre, nombres, nombre completo, jugador, jugadores, "
    "participante, participantes, nom, noms, nom complet, joueur, joueurs, membre"
)
_NUMBER = _keys("#, no, nr, nº, n°, number, id, Nummer, número")
# Wherever one of these stands, the row is one of headings.
_SURE = _keys(
    "name, full name, first name, last name, surname, email, email address, phone number, "
    "Vorname, nombre, correo, nom, prénom, courriel"
)
_REMARKS = _keys(
    "yes, no, y, n, x, true, false, maybe, paid, unpaid, member, guest, "
    "ja, nein, bezahlt, sí, pagado, oui, non, payé"
)
_OPENINGS = _keys(
    "hi, hello, dear, thanks, cheers, total, hallo, danke, Summe, hola, gracias, bonjour, merci"
)


def name_columns(cells: Sequence[str]) -> list[int] | None:
    """If the row is one of headings, the columns that they say hold a name, with the first name's
    first. Otherwise None.
    """
    keys = [*map(spoken_key, cells)]
    first, whole, last = (
        [column for column, key in enumerate(keys) if key in words][:1]
        for words in (_FIRST, _WHOLE, _LAST)
    )
    columns = first + last if first and last else first + whole + last
    # "Ann, member" is no heading, and nor is "Gary, Player".
    words = [key for key in keys if key and key not in _NUMBER and not key.isdecimal()]
    starts_as_one = bool(words) and words[0] in _FIRST | _WHOLE | _LAST
    return columns if starts_as_one or not _SURE.isdisjoint(words) else None


def is_remark(cell: str) -> bool:
    return spoken_key(cell) in _REMARKS


def opens_as_prose(text: str) -> bool:
    return spoken_key(text.partition(" ")[0]) in _OPENINGS
