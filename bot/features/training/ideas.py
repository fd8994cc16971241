"""The option that names an idea to drill."""

from functools import cache

from bot.host import Host
from bot.host.inputs.options import Option
from bot.host.messages import Request
from bot.host.replies.wording import puzzle_emoji
from puzzles.contract import Options
from puzzles.controls import Choice
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, N_, _, catalogue
from puzzles.registry import PUZZLES
from puzzles.text import did_you_mean, fold, quote


def puzzles_with(idea: str) -> list[str]:
    return [name for name, puzzle in PUZZLES.items() if idea in puzzle.idea_titles]


@cache
def _by_folded_name(titles: tuple[tuple[str, str], ...]) -> dict[str, str]:
    """An idea goes by its name, or by its title in any language."""
    known = {fold(catalogue(code).gettext(title)): idea for idea, title in titles for code in LANGUAGES}
    return known | {fold(idea): idea for idea, _title in titles}


def _read(text: str) -> str:
    """It must be quick, because every phrase of a typed line is tried as an idea."""
    titles = tuple(each for puzzle in PUZZLES.values() for each in puzzle.idea_titles.items())
    if idea := _by_folded_name(titles).get(fold(text)):
        return idea
    raise Unreadable(_("There is no idea {name}.", name=quote(text)) + did_you_mean(text, dict(titles)))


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
