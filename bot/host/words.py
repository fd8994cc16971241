"""Names and figures as players read them."""

from puzzles.i18n import N_, _
from puzzles.registry import PUZZLES

_LEVELS = {
    "": N_("custom"),
    "easy": N_("easy"),
    "medium": N_("medium"),
    "hard": N_("hard"),
    "habanero": N_("habanero"),
}


def puzzle_name(name: str) -> str:
    return f"{PUZZLES[name].emoji} {_(PUZZLES[name].title)}" if name else _("All puzzles")


def level_name(level: str) -> str:
    return _(_LEVELS.get(level, level))


def duration(millis: int) -> str:
    minutes, seconds = divmod(max(0, millis) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def moment(millis: int, style: str = "f") -> str:
    """A time that Discord shows in each reader's own zone: `f` in full, `t` the hour, `R` relative."""
    return f"<t:{millis // 1000}:{style}>"
