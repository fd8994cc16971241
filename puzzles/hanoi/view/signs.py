"""A rule as road signs between the pegs' letters, in the picture and in the text board."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from puzzles.canvas import Canvas, Colour
from puzzles.hanoi.rules.tower import HUB, PEGS, Tower, allowed_steps
from puzzles.i18n import _

_CLOSING_RULES = ("classic", "forbidden", "oneway")  # These leave most roads open, so signs mark the closed.
_LINE_WIDTH = 6
_LETTER_RADIUS = 32
_ARROWHEAD = 18
_CROSS_RADIUS = 24
_FIRST_LOOP = 66  # How far below the letters a road runs that goes round other pegs.
_NEXT_LOOP = 20

Point = tuple[float, float]


@dataclass(frozen=True)
class _Road:
    source: str
    target: str
    both_ways: bool

    @property
    def is_loop(self) -> bool:
        """Whether it has to go round other pegs."""
        return abs(PEGS.index(self.source) - PEGS.index(self.target)) > 1


def _signed_roads(tower: Tower) -> list[_Road]:
    """The closed roads, under a rule that closes few. Otherwise the open ones."""
    signed = set(allowed_steps(tower.pegs, tower.rule))
    if tower.rule in _CLOSING_RULES:
        signed = set(allowed_steps(tower.pegs, "classic")) - signed
    roads = []
    for one, other in combinations(tower.letters, 2):
        steps = [step for step in (one + other, other + one) if step in signed]
        if steps:
            roads.append(_Road(source=steps[0][0], target=steps[0][1], both_ways=len(steps) == 2))
    return sorted(roads, key=lambda road: road.source)


def in_text(tower: Tower) -> str:
    """Such as `Only: A<->B B<->C B<->D`. The classic rule needs no signs."""
    roads = " ".join(
        road.source + ("<->" if road.both_ways else "->") + road.target for road in _signed_roads(tower)
    )
    if not roads:
        return ""
    if tower.rule in _CLOSING_RULES:
        return _("Never: {roads}", roads=roads)
    return _("Only: {roads}", roads=roads)


def depth(tower: Tower) -> int:
    """The room that the signs need below the letters."""
    loops = sum(road.is_loop for road in _signed_roads(tower))
    return _FIRST_LOOP + (loops - 1) * _NEXT_LOOP if loops else 0


def draw(canvas: Canvas, tower: Tower, places: Mapping[str, float], y: float) -> None:
    """Each peg's letter at its place along the line `y`, and the roads between them."""
    loop_y = y + _FIRST_LOOP
    for road in _signed_roads(tower):
        source, target = places[road.source], places[road.target]
        if road.is_loop:
            _draw_loop(canvas, source, target, y, loop_y, road.both_ways)
            if tower.rule in _CLOSING_RULES:
                _draw_cross(canvas, _middle_gap(places), loop_y)
            loop_y += _NEXT_LOOP
        else:
            _draw_link(canvas, source, target, y, road.both_ways)

    for peg, x in places.items():
        is_hub = tower.rule == "hub" and peg == HUB
        if is_hub:
            canvas.circle(x, y, _LETTER_RADIUS - 3, Colour.INK)
        canvas.text(x, y, peg, size=44, on=Colour.INK if is_hub else Colour.PAPER)


def _middle_gap(places: Mapping[str, float]) -> float:
    """Between two pegs, because a cross under a letter would seem to forbid that peg."""
    row = sorted(places.values())
    middle = len(row) // 2
    return (row[middle - 1] + row[middle]) / 2


def _draw_link(canvas: Canvas, left: float, right: float, y: float, both_ways: bool) -> None:
    """A road between neighbours. No rule lets one run only to the left."""
    left += _LETTER_RADIUS
    right -= _LETTER_RADIUS
    canvas.line((left + _ARROWHEAD / 2, y), (right - _ARROWHEAD / 2, y), width=_LINE_WIDTH)
    _draw_arrowhead(canvas, (right, y), heading=(1, 0))
    if both_ways:
        _draw_arrowhead(canvas, (left, y), heading=(-1, 0))


def _draw_loop(
    canvas: Canvas, source: float, target: float, y: float, loop_y: float, both_ways: bool
) -> None:
    tip = y + _LETTER_RADIUS - 4
    end = tip + _ARROWHEAD / 2
    canvas.line((source, end), (source, loop_y), (target, loop_y), (target, end), width=_LINE_WIDTH)
    _draw_arrowhead(canvas, (target, tip), heading=(0, -1))
    if both_ways:
        _draw_arrowhead(canvas, (source, tip), heading=(0, -1))


def _draw_arrowhead(canvas: Canvas, tip: Point, heading: Point) -> None:
    across, down = (_ARROWHEAD * part for part in heading)
    base_x, base_y = tip[0] - across, tip[1] - down
    canvas.polygon(tip, (base_x - down, base_y + across), (base_x + down, base_y - across))


def _draw_cross(canvas: Canvas, x: float, y: float) -> None:
    arm = _CROSS_RADIUS * 0.6
    canvas.circle(x, y, _CROSS_RADIUS + 6, Colour.ROSE)
    canvas.line((x - arm, y - arm), (x + arm, y + arm), width=9)
    canvas.line((x - arm, y + arm), (x + arm, y - arm), width=9)
