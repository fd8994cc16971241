"""A tower that a member sets: a start and a goal, and perhaps more pegs or another rule."""

import re

from puzzles.authoring import Guide, Proved, standard_start
from puzzles.errors import Illegal, Unreadable
from puzzles.hanoi.notation import read_position
from puzzles.hanoi.rules.state import Instance
from puzzles.hanoi.rules.tower import MOST_DISKS, PEGS, RULES, Tower, usual_pegs
from puzzles.hanoi.solver import shortest
from puzzles.i18n import N_, _, names, paragraph
from puzzles.text import tidy

FEWEST_MOVES = 5
MOST_MOVES = 255
_LEAST_PAR = {"hard": 16, "medium": 8, "easy": 0}  # As on the ladder.

_PEG_COUNT = re.compile(r"(?<![0-9])([0-9])\s*(?:pegs?|本)|pegs\s*[:=]?\s*([0-9])(?![0-9])")
_FILLER = re.compile(r"\b(?:start|goal|from|to|rule|on|with)\b|から|まで|へ|[-,;:=/>→。]")

GUIDE = Guide(
    N_(
        "Give the start and the goal, each as a peg letter for every disk, smallest first. "
        "You can add `4 pegs` or `5 pegs`, and `adjacent`, `cyclic`, `hub`, `forbidden` or `oneway`."
    ),
    example="ABCA to CABB",
)


def prove(text: str) -> Proved[Instance]:
    tower = _read(text)
    shortest.check_size(tower.disks, tower.pegs, tower.rule, classic_limit=MOST_DISKS)
    par = shortest.distance(tower, tower.start)
    _check_length(tower, par)
    level = next(level for level, least in _LEAST_PAR.items() if par >= least)
    findings = [_("It can be solved, and the shortest way takes {n} moves.", n=par)]
    if tower.is_whole:
        findings.append(standard_start())
    return Proved(Instance(tower, par), level, paragraph(*findings))


def _read(text: str) -> Tower:
    text = tidy(text).lower()
    rule, text = _take_rule(text)
    counted = _PEG_COUNT.search(text)
    words = _FILLER.sub(" ", _PEG_COUNT.sub(" ", text)).split()
    if len(words) != 2:
        raise Unreadable(paragraph(_(GUIDE.how), _("Try `{example}`.", example=GUIDE.example)))

    named_pegs = int(counted[1] or counted[2]) if counted else None
    if named_pegs is not None:
        shortest.check_size(1, named_pegs, rule, classic_limit=MOST_DISKS)
    start, goal = (read_position(word, named_pegs or len(PEGS)) for word in words)
    if len(start) != len(goal):
        raise Illegal(
            _(
                "The start has {start} disks and the goal has {goal}. Give each a letter for every disk.",
                start=len(start),
                goal=len(goal),
            )
        )
    pegs_used = PEGS.index(max(start + goal)) + 1
    return Tower(start, goal, pegs=named_pegs or max(usual_pegs(rule), pegs_used), rule=rule)


def _take_rule(text: str) -> tuple[str, str]:
    """The rule that the text names in any language, and the text without it."""
    for rule in RULES:
        for name in names(rule).values():
            if name in text:
                return rule, text.replace(name, " ")
    return "classic", text


def _check_length(tower: Tower, par: int) -> None:
    misplaced = sum(start != goal for start, goal in zip(tower.start, tower.goal))
    if not misplaced:
        raise Illegal(_("The start is the goal already. Put the largest disk on another peg in one of them."))
    if par == misplaced:
        raise Illegal(
            _(
                "That is too easy: each disk goes straight to its goal. Put a small disk in a larger one's way."
            )
        )
    if par < FEWEST_MOVES:
        raise Illegal(
            _(
                "That is too easy: it takes {par} moves, and a puzzle needs {least}. "
                "Add a disk, or give the largest another goal.",
                par=par,
                least=FEWEST_MOVES,
            )
        )
    if par > MOST_MOVES:
        raise Illegal(
            _("That takes {par} moves, and the limit is {most}. Use fewer disks.", par=par, most=MOST_MOVES)
        )
