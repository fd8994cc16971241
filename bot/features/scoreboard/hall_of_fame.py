"""Everyone who has won a week, a season or a contest."""

from collections import Counter
from collections.abc import Sequence

from bot.features.competitions.contest import titles as contest_titles
from bot.features.standings import champions
from bot.features.standings.champions import Title
from bot.features.standings.rows import Standing
from bot.host import Host


async def titles(host: Host, space: int) -> list[Title]:
    """Latest first."""
    won = [*await champions.so_far(host, space), *await contest_titles.so_far(host, space)]
    return sorted(won, key=lambda title: title.leaderboard.last_day, reverse=True)


async def has_opened(host: Host, space: int) -> bool:
    """Whether any title is final. Every page of a leaderboard asks, so it looks no further than it must."""
    return await champions.any_so_far(host, space) or bool(await contest_titles.so_far(host, space))


def ranked(titles: Sequence[Title]) -> list[Standing]:
    """Champions by seasons won, then by all titles. A row's score is its titles, and its games are its seasons."""
    names = {player: name for title in titles for player, name in title.holders.items()}
    won = Counter(player for title in titles for player in title.holders)
    of_seasons = [title for title in titles if title.leaderboard.period == "season"]
    seasons = Counter(player for title in of_seasons for player in title.holders)

    def record(player: int) -> tuple[int, int]:
        return seasons[player], won[player]

    rank_of: dict[tuple[int, int], int] = {}
    standings = []
    for position, player in enumerate(sorted(names, key=record, reverse=True), 1):
        rank = rank_of.setdefault(record(player), position)
        standings.append(Standing(rank, player, names[player], won[player], millis=0, games=seasons[player]))
    return standings
