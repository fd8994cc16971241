"""A position as text: a diagram for where no picture can be shown, and words for a screen reader."""

from puzzles.hanoi.rules.tower import Tower, stack
from puzzles.hanoi.view import signs
from puzzles.i18n import _, comma

_PHONE_COLUMNS = 36  # The characters that fit on a line of a phone's screen.


def in_words(tower: Tower, position: str) -> str:
    """A position as `A: 3 2, B: -, C: 1`, each peg from the bottom up."""
    pegs = []
    for peg in tower.letters:
        disks = " ".join(map(str, stack(position, peg)))
        pegs.append(f"{peg}: {disks or '-'}")
    return comma().join(pegs)


def alt_text(tower: Tower, position: str) -> str:
    return _(
        "Tower of Hanoi. Disks from the bottom up: {now}. Goal: {goal}.",
        now=in_words(tower, position),
        goal=in_words(tower, tower.goal),
    )


def text_board(tower: Tower, position: str) -> str:
    """The board, with the rule's signs below it, and the goal above until it is reached."""
    board = f"{pegs_diagram(tower, position)}\n{signs.in_text(tower)}".rstrip()
    if position == tower.goal:
        return board
    if tower.is_whole:
        return _("GOAL: all on {peg}", peg=tower.goal[0]) + "\n" + board
    return "\n".join([_("GOAL"), pegs_diagram(tower, tower.goal), "", _("NOW"), board])


def pegs_diagram(tower: Tower, position: str) -> str:
    """Disks as bars (`==2==`) where that fits a phone's width, and as numbers (`[2]`) where it does not."""
    bar_lane = 2 * tower.disks + 2
    as_bars = bar_lane * tower.pegs <= _PHONE_COLUMNS
    lane = bar_lane if as_bars else 6
    tallest_stack = max(position.count(peg) for peg in tower.letters)
    height = min(tower.disks, tallest_stack + 1)

    columns = []
    for peg in tower.letters:
        top_down = reversed(stack(position, peg))
        disks = [_bar(disk) if as_bars else f"[{disk}]" for disk in top_down]
        bare_peg = ["|"] * (height - len(disks))
        columns.append([*bare_peg, *disks, peg])

    lines = ["".join(f"{cell:^{lane}}" for cell in row) for row in zip(*columns)]
    return "\n".join(line.rstrip() for line in lines)


def _bar(disk: int) -> str:
    wing = "=" * disk
    return f"{wing}{disk}{wing}"
