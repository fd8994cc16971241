"""Reading slots, placements and whole answers as people type them."""

import re
from collections.abc import Collection, Mapping

from puzzles.chatter import SMALL_WORD, any_of, as_typed, bare
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _, ngettext
from puzzles.numerals import in_figures
from puzzles.skeleton.frame import Frame, Slot, open_cells, slots_of, with_letters
from puzzles.skeleton.letters import BLOCK, fold
from puzzles.text import did_you_mean, quote

_ACROSS = "ACROSS|AC|A|ヨコ|横|→"
_DOWN = "DOWN|DN|D|タテ|縦|↓"
_NUMBER = "(?P<number>[0-9]{1,4})"
_DIRECTION = f"(?:(?P<across>{_ACROSS})|{_DOWN})"
_OWN_FILLER = (
    "word",
    "slot",
    "put",
    "place",
    "goes",
    "to",
    "入れる",
    "入れて",
    "いれる",
    "消す",
    "消して",
    "けす",
)
_CHATTER = rf"(?:{SMALL_WORD}|{any_of(_OWN_FILLER)}|[-:=>→\s])"
_SLOT = re.compile(rf"(?<![0-9A-Z]){_NUMBER}[ -]*{_DIRECTION}(?!\w)")
_SLOT_BY_DIRECTION = re.compile(rf"(?<!\w){_DIRECTION}(?:[ -]|ノカギ|ノ)*{_NUMBER}(?!\w)")
_SLOT_ALONE = [  # A text that is one slot, with any chatter in it or around it.
    re.compile(f"{_CHATTER}*?{slot}{_CHATTER}*")
    for slot in (f"{_NUMBER}{_CHATTER}*?{_DIRECTION}", f"{_DIRECTION}{_CHATTER}*?{_NUMBER}", _NUMBER)
]
_LONGEST_MOVE = 100  # Characters, beside the word itself.
_LABEL = re.compile(r"(?P<slot>[0-9]{1,4}[ad]) \S+ \([0-9]+\)")  # As in `5a T·T·· (5)`.
_TOKEN = re.compile(r"[^\W_]+")  # A run of letters or digits.


def _slots_and_tokens(text: str, words: Collection[str]) -> tuple[list[re.Match[str]], list[str]]:
    """The slots that a folded text mentions, and the runs of letters or digits that are left, less any chatter."""
    pattern = _SLOT if _SLOT.search(text) else _SLOT_BY_DIRECTION
    tokens = _TOKEN.findall(pattern.sub(" ", text))
    return list(pattern.finditer(text)), [
        token for token in tokens if token in words or not _is_chatter(token)
    ]


def _is_chatter(token: str) -> bool:
    return bool(re.fullmatch(_CHATTER, token))


def _slot_alone(text: str) -> re.Match[str] | None:
    text = fold(in_figures(text))
    if len(text) > _LONGEST_MOVE:
        return None
    return next(filter(None, (pattern.fullmatch(text) for pattern in _SLOT_ALONE)), None)


def _first_slot(frame: Frame) -> Slot:
    """The slot that a refusal uses as its example."""
    return next(iter(slots_of(frame).values()))


def _slot(mention: re.Match[str], frame: Frame) -> Slot:
    slots = slots_of(frame)
    number = int(mention["number"])
    if "across" not in mention.groupdict():
        return _only_slot(number, frame)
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


def _only_slot(number: int, frame: Frame) -> Slot:
    numbered = [slot for slot in slots_of(frame).values() if slot.number == number]
    if len(numbered) > 1:
        raise Ambiguous(_("Is that `{n}a` (across) or `{n}d` (down)?", n=number))
    if not numbered:
        raise _not_a_slot(str(number))
    return numbered[0]


def _not_a_slot(text: str) -> Unreadable:
    return Unreadable(_("{text} is not a slot.", text=quote(text)))


def without_pattern(text: str) -> str:
    """A slot's name, if the text is its label in a list of suggestions. Discord's app may send either."""
    label = _LABEL.fullmatch(text.strip())
    return label["slot"] if label else text


def read_slot(text: str, frame: Frame) -> Slot:
    """`5a`, `across 5`, `ヨコの5`, or a bare `5` where only one slot has that number."""
    if mention := _slot_alone(bare(without_pattern(text))):
        return _slot(mention, frame)
    raise _not_a_slot(text)


def read_word(word: str, words: Collection[str], typed: str = "") -> str:
    """`typed` is the text that the word came from, for a refusal to quote."""
    if word not in words:
        shown = quote(as_typed(word, typed) if typed else word)
        raise Illegal(_("{word} is not in the list.", word=shown) + did_you_mean(word, words))
    return word


def read_placement(text: str, frame: Frame, words: Collection[str]) -> tuple[Slot, str]:
    """A word and a slot, in either order."""
    mentions, tokens = _slots_and_tokens(fold(text), words)
    if len(mentions) == 1 and len(tokens) == 1 and tokens[0] in words:
        return _slot(mentions[0], frame), tokens[0]

    readings = _placements_in(fold(text), words) or _placements_in(fold(bare(text)), words)
    if len(readings) == 1:
        [(word, mention)] = readings.items()
        return _slot(mention, frame), word

    mentions, tokens = _slots_and_tokens(fold(bare(text)), words=())
    if not readings and len(mentions) == 1 and len(tokens) == 1:
        return _slot(mentions[0], frame), read_word(tokens[0], words, text)
    if not readings and not mentions and sorted(map(str.isdecimal, tokens)) == [False, True]:
        word, number = sorted(tokens, key=str.isdecimal)
        return read_slot(number, frame), read_word(word, words, text)
    has_several = len(readings) > 1 or len(mentions) > 1 or len(set(tokens).intersection(words)) > 1
    raise (Ambiguous if has_several else Unreadable)(_("Name one word and one slot."))


def _placements_in(text: str, words: Collection[str]) -> dict[str, re.Match[str]]:
    """Each listed word whose removal leaves just a slot. So `ON` is the word in `ON at 1a`, but not in `CAT on 1a`."""
    readings = {}
    for word in words:
        if len(text) > len(word) + _LONGEST_MOVE or word not in text:
            continue
        for found in re.finditer(_standing_alone(word), text):
            if mention := _slot_alone(f"{text[: found.start()]} {text[found.end() :]}"):
                readings[word] = mention
    whole = {word: mention for word, mention in readings.items() if word in _TOKEN.findall(text)}
    return whole or readings


def _standing_alone(word: str) -> str:
    """Japanese has no spaces, so a particle may touch a word in kana. But none begins a phrase."""
    if word.isdecimal():
        return rf"(?<![0-9A-Z]){word}(?![0-9A-Z])"
    return rf"(?<![A-Z])(?<!^[ァ-ヶ])(?<!\s[ァ-ヶ]){re.escape(word)}(?![A-Z])"


def read_answer(text: str, frame: Frame, words: Collection[str], placed: Mapping[str, str]) -> list[str]:
    """A whole answer, as rows or as a list of placements. Returns each slot's word, in slot order."""
    slots = slots_of(frame)
    mentions, tokens = _slots_and_tokens(fold(text), words)
    paired = len(mentions) == len(tokens)
    # Part of a row can look like a slot, as in `1A#`. Blocks show that the text is rows all the same.
    is_a_list = bool(mentions) and (paired or (mentions[0].re is _SLOT and "#" not in fold(text)))
    if not is_a_list:
        grid = _read_rows(text, frame)
        return [slot.read(grid) for slot in slots.values()]
    if not paired:
        raise Unreadable(_("Give one word for each slot, as in `1a CAT, 1d COW`."))

    typed: dict[str, str] = {}
    for mention, token in zip(mentions, tokens):
        slot = _slot(mention, frame)
        word = read_word(token, words, text)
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
    rows = [row for row in re.split(r"[/／\r\n]", text) if _letters(row)]
    typed = [_letters(row) for row in rows]
    sizes = _row_sizes(frame)
    if len(typed) == len(sizes):  # The rows pair up, so a slip can be traced to its row.
        for row, (number, size) in zip(rows, sizes.items()):
            if len(_letters(row)) != size:
                raise Illegal(
                    ngettext(
                        "Row {row} needs {n} letter, and {text} has {count}.",
                        "Row {row} needs {n} letters, and {text} has {count}.",
                        size,
                        row=number,
                        text=quote(row),
                        count=len(_letters(row)),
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


def _letters(row: str) -> str:
    return "".join(_TOKEN.findall(fold(row)))


def _row_sizes(frame: Frame) -> dict[int, int]:
    """How many letters each row takes, by its number from 1. Rows of blocks alone are left out."""
    sizes = {number: len(row) - row.count(BLOCK) for number, row in enumerate(frame, 1)}
    return {number: size for number, size in sizes.items() if size}
