"""Reading slots, placements and whole answers as people type them."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _, ngettext, paragraph
from puzzles.skeleton.rules.frame import BLOCK, Frame, Slot, open_cells, slots_of, with_letters
from puzzles.skeleton.rules.moves import check_length
from puzzles.text import did_you_mean, fold, quote
from puzzles.tokens import NUMBER, PARTICLES, Token, Vocabulary, unwrapped
from puzzles.tokens import words as listed

_DIRECTIONS = {
    **dict.fromkeys(listed("ACROSS, AC, A, ヨコ, 横, →"), "a"),
    **dict.fromkeys(listed("DOWN, DN, D, タテ, 縦, ↓"), "d"),
}
_FILLER = listed(
    "word, slot, put, place, goes, to, in, into, on, at, for, -, :, =, >, /, "
    "のカギ, 入れる, 入れて, いれる, いれて, 消す, 消して"
)
_MOST_TOKENS = 12  # In one placement, besides filler.
_LABEL = re.compile(r"(?P<slot>[0-9]{1,4}[ad]) \S+ \([0-9]+\)")  # As in `5a T·T·· (5)`.
_LETTERS = re.compile(r"[^\W_]+")
_SLOT_NAME = re.compile(
    rf"[0-9][ -]?(?:{'|'.join(_DIRECTIONS)})(?![A-Z])|(?:ACROSS|DOWN|ヨコ|タテ|横|縦)[ ノ]?[0-9]"
)

SlotName = tuple[int, str]  # A number, and `a`, `d` or nothing.


_VOCABULARY = Vocabulary(_FILLER, direction=_DIRECTIONS)


def _tokens(text: str, words: Collection[str]) -> list[Token]:
    """A listed word has the kind `word`, even if it could also be filler, a number or a direction."""

    def not_listed(typed: str) -> Unreadable:
        return Unreadable(
            _("{word} is not in the list.", word=quote(typed)) + did_you_mean(fold(typed), words)
        )

    return _VOCABULARY.with_words("word", words).read(text, not_listed)


def _slot_name(tokens: Sequence[Token]) -> SlotName | None:
    """None unless the tokens are a number, with or without a direction, and filler."""
    said = [token for token in tokens if token.text in _DIRECTIONS or not token.may_be_filler]
    numbers = [token.number for token in said if token.number is not None]
    directions = [_DIRECTIONS[token.text] for token in said if token.text in _DIRECTIONS]
    if len(numbers) != 1 or len(directions) > 1 or len(said) > len(numbers) + len(directions):
        return None
    if not directions and not _is_a_number(said[0]):
        return None
    return numbers[0], "".join(directions)


def _is_a_number(token: Token) -> bool:
    """A listed word such as TEN is one only beside a direction."""
    return token.kind == NUMBER or token.text.isdecimal()


def _first_slot(frame: Frame) -> Slot:
    """The slot that a refusal uses as its example."""
    return next(iter(slots_of(frame).values()))


def _slot(typed: SlotName, frame: Frame) -> Slot:
    slots = slots_of(frame)
    number, direction = typed
    if not direction:
        return _only_slot(number, frame)
    name = f"{number}{direction}"
    if name in slots:
        return slots[name]
    same_number = [slot for slot in slots.values() if slot.number == number]
    if same_number:
        advice = _("Did you mean {word}?", word=quote(same_number[0].name))
    else:
        advice = _("Slots look like `{slot}`.", slot=_first_slot(frame).name)
    raise Illegal(paragraph(_("There is no slot {slot}.", slot=name), advice))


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
    if name := _slot_name(_VOCABULARY.read(without_pattern(text), _not_a_slot)):
        return _slot(name, frame)
    raise _not_a_slot(text)


def read_placement(text: str, frame: Frame, words: Collection[str]) -> tuple[Slot, str]:
    """A word and a slot, in either order.

    The word is the one that leaves just a slot. So `ON` is the word in `ON at 1a`, but not in `CAT on 1a`.
    """
    tokens = _tokens(text, words)
    candidates = [index for index, token in enumerate(tokens) if token.kind == "word"]
    readings = {
        (name, tokens[index].text)
        for index in (candidates if len(tokens) <= _MOST_TOKENS else [])
        if (name := _slot_name(tokens[:index] + tokens[index + 1 :]))
    }
    if len(readings) != 1 or any(
        _may_begin_with_a_particle(tokens[index], text, words) for index in candidates
    ):
        raise (Ambiguous if len(candidates) > 1 or readings else Unreadable)(_("Name one word and one slot."))
    [(name, word)] = readings
    return _slot(name, frame), word


def _may_begin_with_a_particle(word: Token, text: str, words: Collection[str]) -> bool:
    """`ヨコはかにです` holds both ハカ and カニ. Only a space can say which is meant."""
    touches_another = bool(text[: word.start][-1:].strip())
    if not touches_another or word.text[0] not in map(fold, PARTICLES):
        return False
    return fold(text[word.start + 1 :]).startswith(tuple(words))


def read_answer(text: str, frame: Frame, words: Collection[str], placed: Mapping[str, str]) -> list[str]:
    """A whole answer, as rows or as a list of placements. Returns each slot's word, in slot order."""
    slots = slots_of(frame)
    folded = fold(text)
    # Part of a row can look like a slot, as in `1A#`. Blocks show that the text is rows all the same.
    if BLOCK in folded or not _SLOT_NAME.search(folded):
        grid = _read_rows(unwrapped(text), frame)
        return [slot.read(grid) for slot in slots.values()]
    typed: dict[str, str] = {}
    for name, word in _placements(_tokens(text, words)):
        slot = _slot(name, frame)
        check_length(slot, word)
        if typed.setdefault(slot.name, word) != word:
            raise Ambiguous(_("Slot {slot} is given two different words.", slot=slot.name))
    answer = {**placed, **typed}
    missing = [name for name in slots if name not in answer]
    if missing:
        raise Illegal(
            _("A whole answer needs every slot. Still empty: {slots}.", slots=quote(" ".join(missing), 200))
        )
    return [answer[name] for name in slots]


def _placements(tokens: list[Token]) -> list[tuple[SlotName, str]]:
    """The slots and the words, paired in order. The slots are all written as `1a`, or all as `across 1`."""
    numbers_lead = any(_is_a_number(one) and other.text in _DIRECTIONS for one, other in pairwise(tokens))
    names: list[SlotName] = []
    others: list[Token] = []
    for token in tokens:
        others.append(token)
        pair = others[-2:] if numbers_lead else others[-2:][::-1]
        if len(pair) == 2 and _is_a_number(pair[0]) and pair[1].text in _DIRECTIONS:
            names.append((pair[0].number or 0, _DIRECTIONS[pair[1].text]))
            del others[-2:]
    if len(names) != len(others) or any(token.kind != "word" for token in others):
        raise Unreadable(_("Give one word for each slot, as in `1a CAT, 1d COW`."))
    return [(name, word.text) for name, word in zip(names, others)]


def _read_rows(text: str, frame: Frame) -> Frame:
    """Letters fill the open cells in reading order, so blocks may be marked in any way, or left out."""
    if doubt := re.search(r"[?？]|~~", text):
        raise Unreadable(_("I do not know what {word} means here.", word=quote(doubt[0])))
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
    return "".join(_LETTERS.findall(fold(row)))


def _row_sizes(frame: Frame) -> dict[int, int]:
    """How many letters each row takes, by its number from 1. Rows of blocks alone are left out."""
    sizes = {number: len(row) - row.count(BLOCK) for number, row in enumerate(frame, 1)}
    return {number: size for number, size in sizes.items() if size}
