"""Reading slots, placements and whole answers as people type them."""

import re
from collections.abc import Collection, Mapping

from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _, ngettext
from puzzles.skeleton.frame import Frame, Slot, open_cells, slots_of, with_letters
from puzzles.skeleton.letters import BLOCK, fold
from puzzles.text import did_you_mean, quote

_ACROSS = "ACROSS|AC|A|ヨコ|横|→"
_DOWN = "DOWN|DN|D|タテ|縦|↓"
_SLOT = re.compile(rf"(?<![0-9A-Z])(?P<number>[0-9]{{1,4}})[ -]*(?:(?P<across>{_ACROSS})|{_DOWN})(?!\w)")
_LABEL = re.compile(r"(?P<slot>[0-9]{1,4}[ad]) \S+ \([0-9]+\)")  # As in `5a T·T·· (5)`.
_TOKEN = re.compile(r"[^\W_]+")  # A run of letters or digits.
_PREPOSITIONS = ("IN", "AT", "INTO", "TO")  # As in `CAT in 1a`.


def _slots_and_tokens(text: str) -> tuple[list[re.Match[str]], list[str]]:
    """The slots that a folded text mentions, and the runs of letters or digits that are left."""
    mentions = list(_SLOT.finditer(text))
    tokens = _TOKEN.findall(_SLOT.sub(" ", text))
    return mentions, tokens


def _first_slot(frame: Frame) -> Slot:
    """The slot that a refusal uses as its example."""
    return next(iter(slots_of(frame).values()))


def _slot(mention: re.Match[str], frame: Frame) -> Slot:
    slots = slots_of(frame)
    number = int(mention["number"])
    direction = "a" if mention["across"] else "d"
    name = f"{number}{direction}"
    if name in slots:
        return slots[name]
    same_number = [slot for slot in slots.values() if slot.number == number]
    if same_number:
        advice = _("Did you mean {word}?", word=quote(same_number[0].name))
    else:
        advice = _("Slots look like `{slot}`.", slot=_first_slot(frame).name)
    raise Illegal(_("There is no slot {slot}.", slot=name) + " " + advice)


def without_pattern(text: str) -> str:
    """A slot's name, if the text is its label in a list of suggestions. Discord's app may send either."""
    label = _LABEL.fullmatch(text.strip())
    return label["slot"] if label else text


def read_slot(text: str, frame: Frame) -> Slot:
    """`5a`, `5 across`, `5ヨコ`, or a bare `5` where only one slot has that number."""
    text = fold(without_pattern(text)).strip(" ,.")
    mention = _SLOT.fullmatch(text)
    if mention:
        return _slot(mention, frame)
    numbered = [slot for slot in slots_of(frame).values() if str(slot.number) == text]
    if len(numbered) > 1:
        raise Ambiguous(_("Is that `{n}a` (across) or `{n}d` (down)?", n=text))
    if not numbered:
        example = _first_slot(frame).name
        raise Unreadable(_("{text} is not a slot. Slots look like `{slot}`.", text=quote(text), slot=example))
    return numbered[0]


def read_word(word: str, words: Collection[str]) -> str:
    if word not in words:
        raise Illegal(_("{word} is not in the list.", word=quote(word)) + did_you_mean(word, words))
    return word


def read_placement(text: str, frame: Frame, words: Collection[str]) -> tuple[Slot, str]:
    """A word and a slot, in either order."""
    mentions, tokens = _slots_and_tokens(fold(text))
    tokens = [token for token in tokens if token in words or token not in _PREPOSITIONS]
    if len(mentions) == 1 and len(tokens) == 1:
        return _slot(mentions[0], frame), read_word(tokens[0], words)
    if not mentions and len(tokens) == 2 and any(token.isdecimal() for token in tokens):
        # The slot is a bare number. Words may be numbers too, so the word is the token that is in the
        # list, or failing that the one that is not a number.
        word, number = sorted(tokens, key=lambda token: (token not in words, token.isdecimal()))
        return read_slot(number, frame), read_word(word, words)

    slot = _first_slot(frame)
    example = next(word for word in words if len(word) == len(slot.cells))
    advice = _(
        "Name one word and one slot, in this form: `/place {word} {slot}`.", word=example, slot=slot.name
    )
    if len(mentions) > 1 or len(tokens) > 1:
        raise Ambiguous(advice)
    raise Unreadable(advice)


def read_answer(text: str, frame: Frame, words: Collection[str], placed: Mapping[str, str]) -> list[str]:
    """A whole answer, as rows or as a list of placements. Returns each slot's word, in slot order."""
    text = fold(text)
    slots = slots_of(frame)
    mentions, tokens = _slots_and_tokens(text)
    paired = len(mentions) == len(tokens)
    # Part of a row can look like a slot, as in `1A#`. Blocks show that the text is rows all the same.
    if not mentions or (not paired and "#" in text):
        grid = _read_rows(text, frame)
        return [slot.read(grid) for slot in slots.values()]
    if not paired:
        raise Unreadable(_("Give one word for each slot, as in `1a CAT, 1d COW`."))

    typed: dict[str, str] = {}
    for mention, token in zip(mentions, tokens):
        slot = _slot(mention, frame)
        word = read_word(token, words)
        check_length(slot, word)
        if slot.name in typed and typed[slot.name] != word:
            raise Ambiguous(_("Slot {slot} is given two different words.", slot=slot.name))
        typed[slot.name] = word

    answer = {**placed, **typed}
    missing = [name for name in slots if name not in answer]
    if missing:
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
    rows = ["".join(_TOKEN.findall(row)) for row in re.split(r"[/\r\n]", text)]
    typed = [row for row in rows if row]
    sizes = _row_sizes(frame)
    if len(typed) == len(sizes):  # The rows pair up, so a slip can be traced to its row.
        for row, (number, size) in zip(typed, sizes.items()):
            if len(row) != size:
                raise Illegal(
                    ngettext(
                        "Row {row} needs {n} letter, and {text} has {count}.",
                        "Row {row} needs {n} letters, and {text} has {count}.",
                        size,
                        row=number,
                        text=quote(row),
                        count=len(row),
                    )
                )
    letters = "".join(typed)
    cells = open_cells(frame)
    if len(letters) != len(cells):
        raise Unreadable(
            ngettext(
                "Give the row's letters, or a word for every slot, as in `1a CAT, 1d COW`.",
                "Give all {n} rows, joined by `/` or line breaks, as in `CAT/O#E/WON`; "
                "or a word for every slot, as in `1a CAT, 1d COW`.",
                len(sizes),
            )
        )
    return with_letters(frame, dict(zip(cells, letters)))


def _row_sizes(frame: Frame) -> dict[int, int]:
    """How many letters each row takes, by its number from 1. Rows of blocks alone are left out."""
    sizes = {number: len(row) - row.count(BLOCK) for number, row in enumerate(frame, 1)}
    return {number: size for number, size in sizes.items() if size}
