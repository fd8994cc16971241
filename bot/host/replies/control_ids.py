"""The id that a button or a menu carries. It holds all that a click needs, so controls outlive a restart.

An id is `target|line`, and the line is an ordinary command. The target is one of:

- `game.version`, for a control that acts on a board;
- `@player`, for one that this player may use to turn the message's pages;
- nothing, for one that answers with a new message.
"""

from dataclasses import dataclass

from puzzles.controls import Action


@dataclass(frozen=True)
class Pin:
    """The game that a control belongs to, and the version that was showing (None for any)."""

    game: int
    version: int | None = None


@dataclass(frozen=True)
class Click:
    line: str
    pin: Pin | None = None
    reader: int | None = None


def spelled(action: Action | str) -> str:
    """An action as text. One that acts on a board gets its target later, from `control_id`."""
    if isinstance(action, str):
        return action
    words = [action.command]
    for name, value in action.options.items():
        if value is not None:
            words.append(f"{name}:{'yes' if value is True else value}")
    line = " ".join(words)
    if action.on_board:
        return line
    return f"|{line}" if action.reader is None else f"@{action.reader}|{line}"


def write(action: Action | str, pin: Pin | None) -> str:
    text = spelled(action)
    if "|" in text:
        return text
    if pin is None:
        return f"|{text}"
    if pin.version is None:
        return f"{pin.game}|{text}"
    return f"{pin.game}.{pin.version}|{text}"


def read(control_id: str) -> Click:
    target, _bar, line = control_id.partition("|")
    if target.startswith("@"):
        return Click(line, reader=int(target.removeprefix("@")))
    if target[:1].isdecimal():
        return Click(line, pin=Pin(*map(int, target.split("."))))
    return Click(line)
