"""The pegs and disks that a typed line mentions, each with what the words around it say about it."""

from dataclasses import dataclass, replace

from puzzles.errors import Ambiguous, Unreadable
from puzzles.hanoi.rules import PEGS
from puzzles.i18n import _
from puzzles.text import quote
from puzzles.tokens import STRANGER, Token, Vocabulary, words

_VOCABULARY = Vocabulary(
    ignored=words(
        "move moves take put back over top topmost 動かす 動かして うごかす 移動 移す 移して 置く 置いて 上"
    ),
    then=words("then and next ; 。 そして 次に つぎに") + r"|\n",
    comma=",",
    disk=words("disk disc ring 円盤 えんばん ディスク"),
    peg=words("rod pole tower post stack 杭 くい 棒 柱 塔") + "|PEG",
    left=words("left leftmost 左 左端 ひだり"),
    middle=words("middle mid center centre 中 中央 真ん中 まんなか"),
    right=words("right rightmost 右 右端 みぎ"),
    smallest=words("smallest small little 最小 小さい"),
    largest=words("largest biggest large big 最大 大きい"),
    from_next="FROM",
    to_next=words("onto into on") + "|TO|[→⇒➡➔➜▶>]",
    from_last=words("から"),
    to_last=words("へ に まで"),
    moved_last=words("を"),
    letters=r"[A-E]+(?:(?=TO|FROM|PEG)|(?![A-Z]))",
    figures="[0-9]+",
    dash=r"[=~/ー:-]",
)
_ROLE_OF_NEXT = {"from_next": "from", "to_next": "to"}
_ROLE_OF_LAST = {"from_last": "from", "to_last": "to", "moved_last": "moved"}


@dataclass(frozen=True)
class Mention:
    number: int  # Peg A is 1, and so is the smallest disk.
    mark: str
    what: str = ""  # `peg` or `disk`. A bare number says neither.
    role: str = ""  # `from`, `to`, or `moved` for what `を` marks.
    begins_a_pair: bool = False  # It is the first of two that were typed with no gap, as in `AC`.
    after_comma: bool = False

    @property
    def is_numbered(self) -> bool:
        return self.mark.isdecimal()

    @property
    def may_be_a_disk(self) -> bool:
        return self.what != "peg" and not self.begins_a_pair


def read_mentions(text: str, pegs: int, disks: int) -> list[list[Mention]]:
    """A list for each clause. No step reaches across `then`, `and` or a line break."""
    clauses: list[list[Token]] = [[]]
    for token in _VOCABULARY.tokens(text):
        if token.kind == STRANGER:
            raise Unreadable(
                _(
                    "{text} is not a peg or a disk. The pegs are A to {last}.",
                    text=quote(token.text),
                    last=PEGS[pegs - 1],
                )
            )
        if token.kind == "then":
            clauses.append([])
        elif token.kind != "dash":
            clauses[-1].append(token)
    return [_mentions(clause, pegs, disks) for clause in clauses]


def _mentions(tokens: list[Token], pegs: int, disks: int) -> list[Mention]:
    mentions: list[Mention] = []
    role = noun = ""  # These wait for the next mention.
    after_comma = False
    for token, following in zip(tokens, [*tokens[1:], None]):
        if token.kind in _ROLE_OF_NEXT:
            role = _ROLE_OF_NEXT[token.kind]
        elif token.kind in _ROLE_OF_LAST:
            mentions[-1:] = [
                replace(last, role=last.role or _ROLE_OF_LAST[token.kind]) for last in mentions[-1:]
            ]
        elif token.kind == "comma":
            after_comma = True
        elif token.kind in ("disk", "peg") and following and following.kind == "figures":
            noun = token.kind
        elif token.kind in ("disk", "peg"):  # It follows its number, as in `1の円盤` or `3rd peg`.
            mentions[-1:] = [replace(last, what=last.what or token.kind) for last in mentions[-1:]]
        else:
            first, *others = _named_by(token, noun, pegs, disks)
            mentions += [replace(first, role=role, after_comma=after_comma), *others]
            role = noun = ""
            after_comma = False
    return mentions


def _named_by(token: Token, noun: str, pegs: int, disks: int) -> list[Mention]:
    if noun == "disk" and len(token.text) <= 2:
        return [Mention(int(token.text), token.text, "disk")]
    if token.kind in ("smallest", "largest"):
        return [Mention(1 if token.kind == "smallest" else disks, token.text, "disk")]
    if token.kind == "middle" and pegs % 2 == 0:
        raise Ambiguous(_("No peg is in the middle of {pegs}. Name it by its letter.", pegs=pegs))
    if token.kind in ("left", "middle", "right"):
        return [Mention({"left": 1, "middle": (pegs + 1) // 2, "right": pegs}[token.kind], token.text, "peg")]
    mentions = [
        Mention(int(mark), mark, noun) if mark.isdecimal() else Mention(ord(mark) - ord("A") + 1, mark, "peg")
        for mark in token.text
    ]
    if len(mentions) == 1:
        return mentions
    return [replace(mention, begins_a_pair=index % 2 == 0) for index, mention in enumerate(mentions)]
