"""The option that names an idea to drill."""

from bot.host import Host
from bot.host.inputs.options import Option
from bot.host.messages import Request
from bot.host.replies.wording import puzzle_emoji
from puzzles.contract import Options
from puzzles.controls import Choice
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, N_, _, catalogue
from puzzles.registry import PUZZLES
from puzzles.text import did_you_mean, fold, quote, tidy


def puzzles_with(idea: str) -> list[str]:
    return [name for name, puzzle in PUZZLES.items() if idea in puzzle.idea_titles]


def _read(text: str) -> str:
    """An idea goes by its name, or by its title in any language."""
    titles = [(idea, title) for puzzle in PUZZLES.values() for idea, title in puzzle.idea_titles.items()]
    known = {catalogue(code).gettext(title): idea for idea, title in titles for code in LANGUAGES}
    known |= {idea: idea for idea, _title in titles}
    for name, idea in known.items():
        if fold(name) == fold(tidy(text)):
            return idea
    raise Unreadable(_("There is no idea {name}.", name=quote(text)) + did_you_mean(text, known))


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
