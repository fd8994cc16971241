"""The option that names an idea to drill."""

from functools import cache

from bot.host import Host
from bot.host.inputs.options import Option
from bot.host.messages import Request
from bot.host.replies.wording import puzzle_emoji
from puzzles.contract import Options
from puzzles.controls import Choice
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, N_, _, catalogue, language
from puzzles.registry import PUZZLES
from puzzles.text import did_you_mean, fold, quote

_Titles = tuple[tuple[str, str], ...]  # Each idea's name, with its title in English.


def puzzles_with(idea: str) -> list[str]:
    return [name for name, puzzle in PUZZLES.items() if idea in puzzle.idea_titles]


@cache
def _by_name(titles: _Titles, code: str) -> dict[str, str]:
    """An idea goes by its name, or by its title. This has the titles of one language."""
    return {name: idea for idea, title in titles for name in (catalogue(code).gettext(title), idea)}


@cache
def _by_folded_name(titles: _Titles) -> dict[str, str]:
    return {fold(name): idea for code in LANGUAGES for name, idea in _by_name(titles, code).items()}


def _read(text: str) -> str:
    """It must be quick, because every phrase of a typed line is tried as an idea."""
    titles = tuple(each for puzzle in PUZZLES.values() for each in puzzle.idea_titles.items())
    if idea := _by_folded_name(titles).get(fold(text)):
        return idea
    suggestion = did_you_mean(text, _by_name(titles, language.get()))
    raise Unreadable(_("There is no idea {name}.", name=quote(text)) + suggestion)


async def _offered(host: Host, request: Request, given: Options) -> list[Choice]:
    choices = [
        Choice(f"{puzzle_emoji(name)} {_(title)}", idea)
        for name, puzzle in PUZZLES.items()
        for idea, title in puzzle.idea_titles.items()
        if given.get("puzzle") in (None, name)
    ]
    typed = fold(given.get("idea", ""))
    return [choice for choice in choices if typed in fold(f"{choice.label} {choice.value}")]


IDEA = Option("idea", N_("An idea to drill"), read=_read, preview=_offered)
