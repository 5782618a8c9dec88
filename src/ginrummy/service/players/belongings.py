"""What a guest has, and how much of it would come along to an account."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.service.text import name_key
from ginrummy.store import belongings, players
from ginrummy.store.belongings import Belongings
from ginrummy.store.players import Player


class BroughtJson(TypedDict):
    """`games` are finished or under way, `entries` are in tournaments, `challenges` wait for the
    guest's answer, `blocks` are those that the guest made, and `puzzles` have been tried.
    """

    games: int
    entries: int
    challenges: int
    blocks: int
    puzzles: int


class BelongingsJson(TypedDict):
    """`games_left` are against the account itself, and stay behind. `double_entries` counts the
    tournaments that both have entered, in which the account keeps only one entry. Neither is in
    `brought`. `games_against_accounts` are those that some account would leave behind.
    """

    brought: BroughtJson
    games_left: int
    double_entries: int
    games_against_accounts: int


def preview(connection: Connection, player: Player, account_name: str) -> BelongingsJson:
    """An account has nothing to bring. A name that is no account's is as good as none."""
    if player.has_account:
        return belongings_json(Belongings())
    account = players.account(connection, name_key(account_name))
    return belongings_json(belongings.count(connection, player.id, account.id if account else ""))


def belongings_json(counted: Belongings) -> BelongingsJson:
    return {
        "brought": {
            "games": counted.games,
            "entries": counted.entries,
            "challenges": counted.challenges,
            "blocks": counted.blocks,
            "puzzles": counted.puzzles,
        },
        "games_left": counted.games_left,
        "double_entries": counted.double_entries,
        "games_against_accounts": counted.games_against_accounts,
    }
