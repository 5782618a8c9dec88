"""Lists as people paste them give the right names, or a message that names the line."""

import pytest

from ginrummy.features.tournaments.nights.pasted import MOST_LINES, names_in
from ginrummy.refusals import Refusal


def names(pasted):
    return [each.name for each in names_in(pasted)]


@pytest.mark.parametrize(
    "pasted",
    [
        "Ann Lee\nBob Ray",
        "\ufeffAnn Lee\r\n\r\n \t \r\nBob Ray\r\n",
        "Ann\u00a0Lee\rBob   Ray\u200b",
        "Ann Lee\u2028\u202aBob Ray\u202c\x85",
        "1. Ann Lee\n2) Bob Ray\n3.\n-----",
        "1.Ann Lee\n(2) Bob Ray",
        "1 Ann Lee\n#2 - Bob Ray",
        "- Ann Lee\n•\tBob Ray",
        "> * Ann Lee,\n> \u2013 Bob Ray;",
        "1.\tAnn Lee\t\t\n2\tBob Ray\n3\t\t",
        '"Ann Lee"\n“Bob Ray”',
        "Coming tonight:\nAnn Lee\nBob Ray",
        "Ann\tLee\nBob\tRay",
        "Ann\tLee\nBob Ray",
        "Ann,Lee\nBob,Ray",
        "1\tAnn\tLee\tann@example.org\t07700 900123\n2\tBob\tRay\t\t+44 (0)7700-900456",
        "ann@example.org\tAnn Lee\t£5.00\nbob@example.org\tBob Ray\t08/01/2027",
        "Ann Lee\t4.47701E+11\nBob Ray\t#N/A",
        "Ann Lee <ann@example.org>\nBob Ray <bob@example.org<mailto:bob@example.org>>",
        'To: "Ann Lee" <ann@example.org>, Bob Ray <bob@example.org>;',
        "Ann Lee (ann@example.org)\nBob Ray - tel. 555-0123",
        "07700 900123 Ann Lee\nBob Ray, (555) 010-0123",
        "Ann Lee (07700 900123)\n2. Bob Ray 06.12.34.56.78",
        "Name\nAnn Lee\nBob Ray",
        '"Ann Lee\nBob Ray"',
        'First\tLast\n"Ann\n"\tLee\n"Bob\t"\tRay',
        "Friday night\t\t\n\nNo.\tPlayer\tPaid\n1\tAnn Lee\tyes\n2\tBob Ray\tno",
        "Name\tTown\nAnn Lee\tYork\nName\tTown\nBob Ray",
        "Surname\tFirst name\tTown\nLee\tAnn\tYork\nRay\tBob\tHull",
        "Name;Vorname;E-Mail\nLee;Ann;ann@example.org\nRay;Bob;",
        'Town,Name\n"York, UK",Ann Lee\nHull,Bob Ray',
        'Name\tNote\nAnn Lee\t"comes late,\nby bus"\nBob Ray\t',
        "Who\tEmail\nAnn Lee\tann@example.org\nBob Ray\tbob@example.org",
    ],
)
def test_a_list_gives_its_names_however_it_is_laid_out(pasted):
    assert names(pasted) == ["Ann Lee", "Bob Ray"]


@pytest.mark.parametrize(
    "name",
    [
        "Seán O'Brien-Smith",
        'Bob "Ace" Ray',
        '"Ace" Ray',
        "J. R. Hartley",
        "John Smith, Jr.",
        "Ann (2)",
        "Player 12",
        "2Pac",
        "Si",
        "John Dear",
        "Gary Player",
        "李明",
        "=1+1",
        "@SUM(A1)",
        "<b>Ann</b>",
    ],
)
def test_a_name_is_kept_as_it_is_written(name):
    assert names(f"Cy\n{name}") == ["Cy", name]


def test_last_names_may_come_first():
    assert names("Lee, Ann\nRay, Bob") == ["Lee, Ann", "Ray, Bob"]
    assert names('Cy\n"Lee, Ann" <ann@example.org>') == ["Cy", "Lee, Ann"]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("bob@example.org", "no name"),
        ("2\t07700 900123", "no name"),
        ("bob @ example.org", "look like a name"),
        ("Thanks, see you there", "which part"),
        ("Kind regards", "look like a name"),
        ("Sent from my iPhone", "look like a name"),
        ("Bob says he will be there by seven", "look like a name"),
        ("Not coming:", "look like a name"),
        ("Bob, Cy", "which part of 'Bob, Cy'"),
        ("Bob and Cy", "which part"),
        ("2. Bob 3. Cy", "which part"),
        ("Bob <bob@example.org>, cy@example.org", "no name"),
        ("cy@example.org, Bob <bob@example.org>", "which part"),
        ("Bob Ray\tCy Young", "which part"),
        ("Bob\tRay\tYork", "which part"),
        ("Bob\tno", "which part"),
        ("B" * 41, "1 to 40"),
        ("Bob\x00", "U\\+0000"),
    ],
)
def test_a_line_that_is_not_clearly_a_name_is_refused_by_its_number(line, fault):
    with pytest.raises(Refusal, match=f"^Line 3: .*{fault}"):
        names(f"Ann Lee\r\n\r\n{line}\r\nDi")


def test_a_column_of_remarks_is_not_taken_for_last_names():
    with pytest.raises(Refusal, match=r"^Line 1: .*which part"):
        names("Ann\tFriday\nBob\tFriday\nCy\tFriday\nDi\tFriday")


def test_a_name_above_the_headings_is_not_dropped_as_a_title():
    with pytest.raises(Refusal, match=r"^Line 1: .*headings on line 2"):
        names("Ann Lee\nName\tTown\nBob Ray\tHull")


def test_an_empty_list_and_an_endless_one_are_refused():
    with pytest.raises(Refusal, match="no names"):
        names("Name\n \n")
    with pytest.raises(Refusal, match=f"up to {MOST_LINES} lines"):
        names("Ann\n" * (MOST_LINES + 1))
