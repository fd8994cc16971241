"""Reading slots, placements and whole answers as people type them."""

import re
from collections.abc import Collection, Mapping

from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _
from puzzles.skeleton.frame import Frame, Slot, open_cells, slots_of
from puzzles.skeleton.letters import fold
from puzzles.text import did_you_mean, quote

_ACROSS, _DOWN = "ACROSS|AC|A|ヨコ|横|→", "DOWN|DN|D|タテ|縦|↓"
_SLOT = re.compile(rf"(?<![0-9A-Z])([0-9]{{1,4}})[ -]*(?:({_ACROSS})|({_DOWN}))(?!\w)")
_TOKEN = re.compile(r"[^\W_]+")


def _slot(found: re.Match[str], frame: Frame) -> Slot:
    name, slots = f"{int(found[1])}{'a' if found[2] else 'd'}", slots_of(frame)
    if name not in slots:
        twin = next((other for other, slot in slots.items() if slot.number == int(found[1])), None)
        advice = (
            _("Did you mean {word}?", word=quote(twin))
            if twin
            else _("Slots look like `{slot}`.", slot=next(iter(slots)))
        )
        raise Illegal(_("There is no slot {slot}.", slot=name) + " " + advice)
    return slots[name]


def read_slot(text: str, frame: Frame) -> Slot:
    """`5a`, `5 across`, `5ヨコ`, or a bare `5` where only one slot has that number."""
    text, slots = fold(text).strip(" ,."), slots_of(frame)
    if found := _SLOT.fullmatch(text):
        return _slot(found, frame)
    numbered = [slot for slot in slots.values() if str(slot.number) == text]
    if len(numbered) > 1:
        raise Ambiguous(_("Is that `{n}a` (across) or `{n}d` (down)?", n=text))
    if not numbered:
        raise Unreadable(
            _("{text} is not a slot. Slots look like `{slot}`.", text=quote(text), slot=next(iter(slots)))
        )
    return numbered[0]


def read_word(word: str, words: Collection[str]) -> str:
    if word not in words:
        raise Illegal(_("{word} is not in the list.", word=quote(word)) + did_you_mean(word, words))
    return word


def read_placement(text: str, frame: Frame, words: Collection[str]) -> tuple[Slot, str]:
    """A word and a slot, in either order."""
    text = fold(text)
    found = list(_SLOT.finditer(text))
    tokens = _TOKEN.findall(_SLOT.sub(" ", text))
    tokens = [token for token in tokens if token in words or token not in ("IN", "AT", "INTO", "TO")]
    if len(found) == len(tokens) == 1:
        return _slot(found[0], frame), read_word(tokens[0], words)
    if not found and len(tokens) == 2 and any(token.isdecimal() for token in tokens):
        word, number = sorted(tokens, key=lambda token: (token not in words, token.isdecimal()))
        return read_slot(number, frame), read_word(word, words)
    slot = next(iter(slots_of(frame).values()))
    example = next(word for word in words if len(word) == len(slot.cells))
    kind = Ambiguous if len(found) > 1 or len(tokens) > 1 else Unreadable
    raise kind(
        _("Name one word and one slot, in this form: `/place {word} {slot}`.", word=example, slot=slot.name)
    )


def read_answer(text: str, frame: Frame, words: Collection[str], placed: Mapping[str, str]) -> list[str]:
    """A whole answer, as rows or as a list of placements. Returns each slot's word, in slot order."""
    text, slots = fold(text), slots_of(frame)
    found = list(_SLOT.finditer(text))
    tokens = _TOKEN.findall(_SLOT.sub(" ", text))
    if not found or (len(found) != len(tokens) and "#" in text):
        grid = _read_rows(text, frame)
        return [slot.read(grid) for slot in slots.values()]
    if len(found) != len(tokens):
        raise Unreadable(_("Give one word for each slot, as in `1a CAT, 1d COW`."))
    answer: dict[str, str] = {}
    for slot, word in zip((_slot(match, frame) for match in found), tokens):
        check_length(slot, read_word(word, words))
        if answer.setdefault(slot.name, word) != word:
            raise Ambiguous(_("Slot {slot} is given two different words.", slot=slot.name))
    answer = {**placed, **answer}
    if missing := [name for name in slots if name not in answer]:
        raise Illegal(
            _("A whole answer needs every slot. Still empty: {slots}.", slots=quote(" ".join(missing), 200))
        )
    return [answer[name] for name in slots]


def check_length(slot: Slot, word: str) -> None:
    if len(word) != len(slot.cells):
        raise Illegal(
            _(
                "{word} has {letters} letters, but {slot} has {cells} cells.",
                word=word,
                letters=len(word),
                slot=slot.name,
                cells=len(slot.cells),
            )
        )


def _read_rows(text: str, frame: Frame) -> Frame:
    """Letters fill the open cells in reading order, so blocks may be marked in any way, or left out."""
    typed = [letters for row in re.split(r"[/\r\n]", text) if (letters := "".join(_TOKEN.findall(row)))]
    wanted = [(number, size) for number, row in enumerate(frame, 1) if (size := len(row.replace("#", "")))]
    if len(typed) == len(wanted):
        for letters, (number, size) in zip(typed, wanted):
            if len(letters) != size:
                raise Illegal(
                    _(
                        "Row {row} needs {size} letters, and {text} has {count}.",
                        row=number,
                        size=size,
                        text=quote(letters),
                        count=len(letters),
                    )
                )
    cells = open_cells(frame)
    if len("".join(typed)) != len(cells):
        raise Unreadable(
            _(
                "Give all {rows} rows, joined by `/` or line breaks, as in `CAT/O#E/WON`; "
                "or a word for every slot, as in `1a CAT, 1d COW`.",
                rows=len(wanted),
            )
        )
    letter = dict(zip(cells, "".join(typed)))
    return tuple("".join(letter.get((r, c), "#") for c in range(len(row))) for r, row in enumerate(frame))
