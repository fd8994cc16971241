"""Themes: those that the puzzles bring, and a server's own lists of words."""

from datetime import date

from bot.store import Store
from bot.store.database import Sql
from puzzles.contract import Options
from puzzles.registry import PUZZLES

ROTATING = "rotating"


def built_in() -> tuple[str, ...]:
    return tuple(dict.fromkeys(theme for puzzle in PUZZLES.values() for theme in puzzle.themes))


async def own(sql: Sql, space: int) -> dict[str, tuple[str, ...]]:
    """The words of each of a server's themes, by its name."""
    rows = await sql("SELECT name, words FROM themes WHERE space = ?", space)
    return {name: tuple(words.split()) for name, words in sorted(rows)}


async def save(store: Store, space: int, name: str, words: tuple[str, ...]) -> None:
    query = (
        "INSERT INTO themes VALUES (?, ?, ?) ON CONFLICT (space, name) DO UPDATE SET words = excluded.words"
    )
    async with store.transaction(space) as sql:
        await sql(query, space, name, " ".join(words))


async def remove(store: Store, space: int, name: str) -> None:
    """Dailies that had this theme go on with none."""
    async with store.transaction(space) as sql:
        await sql("DELETE FROM themes WHERE space = ? AND name = ?", space, name)
        await sql("UPDATE servers SET theme = '' WHERE space = ? AND theme = ?", space, name)


async def on_day(sql: Sql, space: int, chosen: str, day: str) -> str:
    """The theme of a day's puzzles, when the server has `chosen` one, none, or all in turn."""
    if chosen != ROTATING:
        return chosen
    names = [*built_in(), *await own(sql, space)]
    return names[date.fromisoformat(day).toordinal() % len(names)] if names else ""


async def options_for(sql: Sql, space: int, puzzle: str, theme: str) -> Options:
    """What to make a puzzle with, to give it a theme. One that has no themes is not told of it."""
    if not theme or not PUZZLES[puzzle].themes:
        return {}
    words = (await own(sql, space)).get(theme)
    return {"theme": theme, "theme_words": words} if words else {"theme": theme}
