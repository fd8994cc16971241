"""Reading steps and positions as people type them."""

import re
from dataclasses import dataclass

from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.hanoi.mentions import Mention, read_mentions
from puzzles.hanoi.rules import PEGS, moved, top
from puzzles.i18n import _
from puzzles.text import quote, tidy

_NUMBERS = str.maketrans("12345", PEGS)


def arrow(step: str) -> str:
    return f"{step[0]}→{step[1]}"


def read_steps(text: str, pegs: int, position: str = "") -> list[str]:
    """`AC AB`, `a to c, 1 2` and `AをCに` are all read as steps. With a position, so is `disk 1 to C`."""
    steps: list[str] = []
    for mentions in read_mentions(text, pegs, disks=len(position)):
        for wish in _wishes(mentions, text):
            step = _step(wish, PEGS[:pegs], position, text)
            steps.append(step)
            position = moved(position, step)
    if not steps:
        raise Unreadable(_("Name the pegs to move from and to."))
    return steps


@dataclass(frozen=True)
class _Wish:
    """One step as it was typed."""

    source: Mention
    target: Mention
    disk: Mention | None = None  # Named as well as both pegs, as in `disk 1 from A to C`.


def _wishes(mentions: list[Mention], text: str) -> list[_Wish]:
    """Pair the mentions off. Where they might pair in another way, or one is left over, nothing is guessed."""
    wishes = []
    across_commas = set()
    waiting = list(mentions)
    while waiting:
        disk = waiting.pop(0) if _begins_with_a_disk(waiting) else None
        if len(waiting) < 2 or not _belong_together(waiting[0], waiting[1]):
            raise _unpaired(text)
        source, target = waiting.pop(0), waiting.pop(0)
        if not disk:
            across_commas.add(target.after_comma)
        if _is_back_to_front(source, target):
            source, target = target, source
        wishes.append(_Wish(source, target, disk))
    if len(across_commas) > 1:  # As in `A C B, A`.
        raise _unpaired(text)
    return wishes


def _begins_with_a_disk(mentions: list[Mention]) -> bool:
    """Whether the first is a disk, and the two after it are the pegs that it goes between."""
    if len(mentions) < 3 or not mentions[0].may_be_a_disk or mentions[0].role in ("from", "to"):
        return False
    disk, one, other = mentions[:3]
    if "disk" in (one.what, other.what):
        return False
    is_plainly_a_disk = disk.what == "disk" and one.role != "to" and (one.begins_a_pair or other.role == "to")
    return one.role == "from" or is_plainly_a_disk


def _belong_together(one: Mention, other: Mention) -> bool:
    if one.begins_a_pair or other.begins_a_pair:
        return one.begins_a_pair
    same_role = one.role == other.role and one.role in ("from", "to")
    return not same_role and not one.what == other.what == "disk"


def _is_back_to_front(one: Mention, other: Mention) -> bool:
    """As in `to C from A` and `CにAを`."""
    is_the_source = other.role == "from" or other.what == "disk" or (one.role, other.role) == ("to", "moved")
    return is_the_source and not one.begins_a_pair


def _unpaired(text: str) -> Ambiguous:
    return Ambiguous(_("Each move needs two pegs, and {text} does not pair up.", text=quote(text)))


def _step(wish: _Wish, letters: str, position: str, text: str) -> str:
    target = _peg(wish.target, letters, text)
    if wish.disk:
        source = _peg(wish.source, letters, text)
        if _peg_under(wish.disk.number, position) != source:
            raise Illegal(_("Disk {disk} is not on peg {peg}.", disk=wish.disk.number, peg=source))
        return source + target
    if _means_a_disk(wish, letters, position, target):
        return _peg_under(wish.source.number, position) + target
    return _peg(wish.source, letters, text) + target


def _means_a_disk(wish: _Wish, letters: str, position: str, target: str) -> bool:
    """A bare number is a peg in `1 3`. In `1 to B` it may be either, so the position has to settle it."""
    source = wish.source
    if source.what:
        return source.what == "disk"
    is_like_its_target = not wish.target.what or wish.target.is_numbered
    if (
        source.role == "from"
        or (is_like_its_target and source.role != "moved")
        or source.number > len(position)
    ):
        return False
    peg = letters[source.number - 1 : source.number]
    if not peg or not top(position, peg):
        return True
    if top(position, peg) == source.number:
        return False  # Both readings are the same step.
    raise Ambiguous(
        _(
            "Is that disk {n} or peg {n}? Type `/move disk {n} to {target}` or `/move {peg} to {target}`.",
            n=source.number,
            peg=peg,
            target=target,
        )
    )


def _peg_under(disk: int, position: str) -> str:
    """The peg of a disk that is free to move."""
    if not 1 <= disk <= len(position):
        raise Illegal(_("There is no disk {disk}. The disks are 1 to {last}.", disk=disk, last=len(position)))
    peg = position[disk - 1]
    if top(position, peg) != disk:
        raise Illegal(
            _("Disk {disk} lies under disk {above}, so it cannot move.", disk=disk, above=top(position, peg))
        )
    return peg


def _peg(mention: Mention, letters: str, text: str) -> str:
    if not 1 <= mention.number <= len(letters):
        raise Illegal(_no_such_peg(mention.mark, text, letters))
    return letters[mention.number - 1]


def read_position(text: str, pegs: int) -> str:
    typed = re.sub(r"[\s,]", "", tidy(text).upper())
    position = typed.translate(_NUMBERS)
    strangers = [mark for mark, letter in zip(typed, position) if letter not in PEGS[:pegs]]
    if strangers:
        # One wrong mark is probably a peg that this tower lacks. Several are probably not pegs at all.
        refusal = Illegal if len(strangers) == 1 else Unreadable
        raise refusal(_no_such_peg(strangers[0], text, PEGS[:pegs]))
    if not position:
        raise Unreadable(_("A position is a peg letter for each disk, smallest first, as in `AAB`."))
    return position


def _no_such_peg(mark: str, text: str, letters: str) -> str:
    return _(
        "There is no peg {mark} in {text}. The pegs are A to {last}, as in `AC`.",
        mark=quote(mark),
        text=quote(text),
        last=letters[-1],
    )
