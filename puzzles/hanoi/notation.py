"""Reading steps and positions as people type them.

Steps are read in three stages. The words become tokens, each token becomes a letter of a small grammar, and the
string of letters is matched against a pattern for each way of saying a step.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from puzzles.contract import Move
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.hanoi.rules.tower import PEGS, Tower, check_step, moved, top_disk
from puzzles.i18n import _
from puzzles.text import quote, tidy
from puzzles.tokens import NUMBER, Token, Vocabulary, words

_DIGITS_TO_PEGS = str.maketrans("12345", PEGS)

_VOCABULARY = Vocabulary(
    filler=words(
        "move, moves, put, top, topmost, top one, -, =, ~, /, :, ー, "
        "動かす, 動かして, 移動, 移す, 移して, 置く, 置いて, 上, 一番上"
    ),
    patterns={"letters": r"[A-E]+(?:(?=TO[A-E])|(?![A-Z]))", "to": "TO(?=[A-E](?![A-Z]))"},
    then=[*words("then, and, next, ;, 。, そして, 次に"), "\n"],
    comma=[","],
    disk=words("disk, disc, ring, 円盤, えんばん, ディスク"),
    peg=words("peg, rod, pole, tower, post, stack, 杭, くい, 棒, 柱, 塔"),
    left=words("left, leftmost, left one, 左, 左端, 一番左, ひだり"),
    middle=words("middle, middle one, center, centre, 中, 中央, 真ん中, まんなか"),
    right=words("right, rightmost, right one, 右, 右端, 一番右, みぎ"),
    smallest=words("smallest, small, smallest one, small one, 最小, 小さい, 一番小さい"),
    largest=words("largest, biggest, big, largest one, biggest one, big one, 最大, 大きい, 一番大きい"),
    to=words("to, onto, into, on, >, →, ⇒, ➡, ▶"),
    source=["from"],
    kara=["から"],
    ni=words("に, へ, まで"),
    wo=["を"],
)

# The grammar has one letter for each token:
#   P a peg, D a disk, N a bare number, which may be either, S two pegs that were typed as one word, as in `AC`
#   f from, t to, and the particles that follow a word: k から, n に, w を
_GRAMMAR_LETTERS = {"source": "f", "to": "t", "kara": "k", "ni": "n", "wo": "w", "then": ";", "comma": ","}
_DISK, _FROM, _TO = "(?P<disk>[DN])", "(?P<source>[PN])", "(?P<target>[PN])"
_STEP_PATTERNS = [
    re.compile(form)
    for form in (
        f"{_DISK}w?f{_FROM}t{_TO}",  # disk 1 from A to C
        f"{_DISK}w{_FROM}k{_TO}n?",  # 円盤1をAからCに
        f"(?P<disk>D),?{_FROM}t{_TO}",  # disk 1 A to C
        "(?:(?P<disk>D),?)?(?P<source>S)(?P<target>S)",  # AC, disk 1 AC
        f"(?P<disk>D)w?t?{_TO}n?",  # disk 1 to C
        f"t{_TO}f{_FROM}",  # to C from A
        f"{_TO}n(?:{_FROM}[wk]|(?P<disk>D)w)",  # CにAを
        f"f?{_FROM}[wk]?(?P<comma>,)?t?{_TO}n?",  # A to C, 1 3, AをCに
    )
]


@dataclass(frozen=True)
class _Symbol:
    """A token as the grammar sees it."""

    letter: str  # In the grammar.
    number: int = 0  # Peg A is 1, and so is the smallest disk.
    mark: str = ""  # As it was typed, to quote in a refusal.


def arrow(step: str) -> str:
    return f"{step[0]}→{step[1]}"


def read_move(tower: Tower, position: str, text: str) -> Move:
    """Typed steps as a move in its one spelling, such as `move AC AB`. Illegal steps are refused."""
    steps = read_steps(text, tower.pegs, position)
    _check_steps(tower, position, steps)
    return " ".join(["move", *steps])


def read_steps(text: str, pegs: int, position: str = "") -> list[str]:
    """`AC AB`, `a to c, 1 2` and `AをCに` are all read as steps. With a position, so is `disk 1 to C`."""

    def not_a_peg(typed: str) -> Unreadable:
        complaint = _(
            "{text} is not a peg or a disk. The pegs are A to {last}.", text=quote(typed), last=last
        )
        return Unreadable(complaint)

    last = PEGS[pegs - 1]
    symbols = list(_symbols(_VOCABULARY.read(text, not_a_peg), pegs, disks=len(position)))
    steps: list[str] = []
    for match in _match_steps(symbols, text):
        named = {name: symbols[match.start(name)] for name, found in match.groupdict().items() if found}
        steps.append(_step(named, match[0], PEGS[:pegs], position, text))
        position = moved(position, steps[-1])
    if not steps:
        raise Unreadable(_("Name the pegs to move from and to."))
    return steps


def _symbols(tokens: list[Token], pegs: int, disks: int) -> Iterator[_Symbol]:
    """The tokens as symbols. The words `disk` and `peg` get none: they only say what the number beside them is."""
    kinds = ["", *(token.kind for token in tokens), "", ""]
    places = {"left": 1, "middle": (pegs + 1) // 2, "right": pegs}
    for index, token in enumerate(tokens):
        before, _own, after, next_but_one = kinds[index : index + 4]
        nouns = (before, "" if next_but_one == NUMBER else after)
        if token.kind == NUMBER and "disk" in nouns:
            yield _Symbol("D", token.number or 0)
        elif token.kind == NUMBER and "peg" in nouns:
            yield _Symbol("P", token.number or 0, token.text)
        elif token.kind in (NUMBER, "letters"):
            yield from _pegs_in(token)
        elif token.kind == "middle" and pegs % 2 == 0:
            raise Ambiguous(_("No peg is in the middle of {pegs}. Name it by its letter.", pegs=pegs))
        elif token.kind in places:
            yield _Symbol("P", places[token.kind], token.text)
        elif token.kind in ("smallest", "largest"):
            yield _Symbol("D", 1 if token.kind == "smallest" else disks)
        elif token.kind in _GRAMMAR_LETTERS:
            yield _Symbol(_GRAMMAR_LETTERS[token.kind])


def _pegs_in(token: Token) -> Iterator[_Symbol]:
    """A word such as `AC` or `13` has a peg in each character."""
    marks = token.text if token.number is None or token.text.isdecimal() else str(token.number)
    for mark in marks:
        number = int(mark) if mark.isdecimal() else ord(mark) - ord("A") + 1
        alone = "N" if mark.isdecimal() else "P"
        yield _Symbol("S" if len(marks) > 1 else alone, number, mark)
    if len(marks) > 1:
        yield _Symbol(";")  # So that the C of `ABC` is not paired with the next word.


def _match_steps(symbols: list[_Symbol], text: str) -> list[re.Match[str]]:
    """A match for each step. Text with a symbol left over, or with commas that suggest other pairs, is refused."""
    letters = "".join(symbol.letter for symbol in symbols)
    forms = []
    at = 0
    while at < len(letters):
        if letters[at] in ",;":
            at += 1
        elif found := next(filter(None, (form.match(letters, at) for form in _STEP_PATTERNS)), None):
            forms.append(found)
            at = found.end()
        else:
            break
    commas_within = {bool(form["comma"]) for form in forms if "comma" in form.groupdict()}
    if at < len(letters) or len(commas_within) > 1:  # As in `A C B, A`.
        raise Ambiguous(_("Each move needs two pegs, and {text} does not pair up.", text=quote(text)))
    return forms


def _step(named: dict[str, _Symbol], form: str, pegs: str, position: str, text: str) -> str:
    """The step that one match means. `named` has its target, and its source or its disk or both."""
    target = _peg(named["target"], pegs, text)
    if "disk" in named:
        source = _peg_under(named["disk"].number, position)
        if "source" in named and (said := _peg(named["source"], pegs, text)) != source:
            raise Illegal(_("Disk {disk} is not on peg {peg}.", disk=named["disk"].number, peg=said))
        return source + target
    is_like_its_target = named["target"].mark.isdecimal() and "w" not in form  # As in `1 3`.
    may_be_a_disk = named["source"].letter == "N" and not (is_like_its_target or {"f", "k"} & set(form))
    if may_be_a_disk and _means_a_disk(named["source"].number, pegs, position, target):
        return _peg_under(named["source"].number, position) + target
    return _peg(named["source"], pegs, text) + target


def _means_a_disk(number: int, pegs: str, position: str, target: str) -> bool:
    """In `1 to B` the number may be a disk or a peg, so the position has to settle it."""
    if number > len(position):
        return False
    peg = pegs[number - 1 : number]
    if not peg or not top_disk(position, peg):
        return True
    if top_disk(position, peg) == number:
        return False  # Both readings are the same step.
    raise Ambiguous(
        _(
            "Is that disk {n} or peg {n}? Type `/move disk {n} to {target}` or `/move {peg} to {target}`.",
            n=number,
            peg=peg,
            target=target,
        )
    )


def _peg_under(disk: int, position: str) -> str:
    """The peg of a disk that is free to move."""
    if not 1 <= disk <= len(position):
        raise Illegal(_("There is no disk {disk}. The disks are 1 to {last}.", disk=disk, last=len(position)))
    peg = position[disk - 1]
    if top_disk(position, peg) != disk:
        raise Illegal(
            _(
                "Disk {disk} lies under disk {above}, so it cannot move.",
                disk=disk,
                above=top_disk(position, peg),
            )
        )
    return peg


def _peg(symbol: _Symbol, letters: str, text: str) -> str:
    if not 1 <= symbol.number <= len(letters):
        raise Illegal(_no_such_peg(symbol.mark, text, letters))
    return letters[symbol.number - 1]


def read_position(text: str, pegs: int) -> str:
    """`AAB`, `a a b` and `112` are all the position `AAB`."""
    typed = re.sub(r"[\s,]", "", tidy(text).upper())
    position = typed.translate(_DIGITS_TO_PEGS)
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


def _check_steps(tower: Tower, position: str, steps: list[str]) -> None:
    """Raise `Illegal` unless all the steps can be played in turn. Among several, say which one fails."""
    for number, step in enumerate(steps, 1):
        try:
            if position == tower.goal:
                raise Illegal(_("The puzzle is already solved by then. Leave out the rest."))
            check_step(tower, position, step)
        except Illegal as reason:
            if len(steps) == 1:
                raise
            where = _("Move {number} ({step}) fails, so none was played.", number=number, step=arrow(step))
            raise Illegal(f"{where} {reason}") from None
        position = moved(position, step)
