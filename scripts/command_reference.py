"""Write the lists of commands in the players' and managers' guides: python scripts/command_reference.py"""

from pathlib import Path

from bot.commands.catalogue import TYPED
from bot.host.inputs.command import Command

DOCS = Path(__file__).parents[1] / "docs"
GUIDES = ("players.md", "managers.md")

START = "<!-- Written by scripts/command_reference.py -->\n"
END = "<!-- End of the written part -->\n"


def guide_of(command: Command) -> str:
    return "managers.md" if command.for_managers or command.for_organisers else "players.md"


def entry(command: Command) -> str:
    options = ", ".join(f"`{option.name}`" for option in command.offered)
    line = f"- `/{command.name}`: {command.about}"
    return f"{line} ({options}).\n" if options else f"{line}.\n"


def updated(guide: str) -> str:
    """The guide's text, with today's commands between its two markers."""
    before, rest = (DOCS / guide).read_text("utf-8").split(START)
    _old_entries, after = rest.split(END)
    entries = [entry(command) for command in TYPED.values() if guide_of(command) == guide]
    return "".join([before, START, *entries, END, after])


if __name__ == "__main__":
    for name in GUIDES:
        (DOCS / name).write_text(updated(name), "utf-8", newline="\n")
