"""A solution that teaches: the solver's steps, a few to a page, with a page to itself for the key step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from puzzles import explanations
from puzzles.canvas import can_write
from puzzles.explanations import Explanation
from puzzles.i18n import _, comma, ngettext
from puzzles.skeleton.bn.square import is_bn_square
from puzzles.skeleton.rules.frame import OPEN, Cell, Frame, slots_of, with_letters, written
from puzzles.skeleton.rules.state import Sheet
from puzzles.skeleton.solver.chains import chain_of
from puzzles.skeleton.solver.deductions import Knowledge, Step
from puzzles.skeleton.solver.ideas import deductions_of, idea_of, idea_of_step, key_step_of
from puzzles.skeleton.teach import sentences
from puzzles.skeleton.teach.bn_sentences import explain_stage
from puzzles.skeleton.teach.bn_stages import cells_filled, stages_of
from puzzles.skeleton.teach.ideas import idea_sentence
from puzzles.skeleton.view import phone, picture

_PAGES = 12
_STEPS_ON_A_PAGE = 5  # Unless that would make too many pages.
_CHARACTERS = 360  # For the steps on a page. Any further steps are only counted.
_SEARCHES = 3  # How many times a solution resorts to search before it skips to the end.


@dataclass(frozen=True)
class Scene:
    """The grid at one moment of the solution, as a page shows it."""

    frame: Frame
    grid: Frame
    fresh: frozenset[Cell] = frozenset()  # The cells of the words that have just gone in.
    outlined: tuple[Cell, ...] = ()
    is_trial: bool = False  # Then the fresh words are only imagined, and the outlined slot is the dead end.

    def png(self, tallest: float) -> bytes:
        if not can_write("".join(self.grid)):
            return b""
        return picture.draw(
            self.frame,
            self.grid,
            self.outlined,
            fresh=self.fresh,
            is_mistake=self.is_trial,
            crossed=self.outlined if self.is_trial else (),
            tallest=tallest,
        ).png()

    def page(self, text: str) -> explanations.Step:
        patterns = [f"{name} {slot.read(self.grid)}" for name, slot in slots_of(self.frame).items()]
        alt = _("A skeleton grid. Slots: {slots}", slots=comma().join(patterns).replace(OPEN, "·"))
        step_number_and_buttons = phone.LINE + phone.BUTTONS
        draw = partial(self.png, phone.tallest_picture(phone.height_of(text) + step_number_and_buttons))
        return explanations.Step(text, draw, picture.diagram(self.frame, self.grid), alt)


@dataclass(frozen=True)
class _Route:
    """The steps from the empty frame towards the solution, and the key step among them."""

    idea: str
    steps: list[Step]
    key: Step
    searched: frozenset[Step] = frozenset()  # The placements that no short deduction reaches.


def explain_solution(sheet: Sheet) -> Explanation:
    if is_bn_square(sheet.frame, sheet.words):
        return Explanation(idea_sentence(idea_of(sheet.frame, sheet.words)), list(_square_pages(sheet)))
    route = _reasoned_route(sheet) or _searched_route(sheet)
    return Explanation(idea_sentence(route.idea), list(_pages(sheet, route)))


def _square_pages(sheet: Sheet) -> Iterator[explanations.Step]:
    """The stages that the hints tell, each with the lines that it fills."""
    stages = stages_of(sheet.frame, sheet.words, sheet.solution)
    grid = sheet.frame
    for stage in stages:
        fresh = cells_filled(stage, len(grid))
        grid = with_letters(grid, {(row, column): sheet.solution[row][column] for row, column in fresh})
        if stage == stages[-1]:
            grid = sheet.solution
        yield Scene(sheet.frame, grid, fresh).page(explain_stage(stage))


def _reasoned_route(sheet: Sheet) -> _Route | None:
    deductions = deductions_of(sheet.frame, sheet.words)
    if not deductions:
        return None
    deduction, key = key_step_of(deductions)
    steps = [step for each in deductions for step in (*each.steps, *each.follow_ups)]
    return _Route(idea_of_step(deduction, key), steps, key)


def _searched_route(sheet: Sheet) -> _Route:
    """Reason as far as possible, take the tightest slot's word from the search, and reason on."""
    known = Knowledge(sheet.frame, sheet.words)
    steps = list(known.steps())
    searched: list[Step] = []
    while known.options and len(searched) < _SEARCHES:
        slot = known.tightest()
        found = Step("word", slot, sheet.word_in(slot))
        known.take(found)
        searched.append(found)
        steps += [found, *known.steps()]
    return _Route("search", steps, searched[0], frozenset(searched))


def _grouped(route: _Route, most: int) -> list[list[Step]]:
    """The steps of each page. A deduction shares its page with the words that follow from it."""
    groups = [[route.steps[0]]]
    for last, step in pairwise(route.steps):
        starts_a_deduction = last.places and (not step.places or step in route.searched)
        stands_alone = any(each == route.key or each.rule == "trial" for each in (last, step))
        if starts_a_deduction or stands_alone or len(groups[-1]) == _STEPS_ON_A_PAGE:
            groups.append([])
        groups[-1].append(step)

    while len(groups) > most:
        key = groups.index([route.key])
        # Short pages are joined first, and those far from the key before those near it.
        costs = {
            first: (len(one) + len(other)) * (1 + 1 / abs(first + 0.5 - key))
            for first, (one, other) in enumerate(pairwise(groups))
            if key not in (first, first + 1)
        }
        cheapest = min(costs, key=costs.__getitem__)
        groups[cheapest] += groups.pop(cheapest + 1)
    return groups


def _pages(sheet: Sheet, route: _Route) -> Iterator[explanations.Step]:
    known = Knowledge(sheet.frame, sheet.words)
    grid = sheet.frame
    is_complete = sum(step.places for step in route.steps) == len(sheet.words)
    for steps in _grouped(route, most=_PAGES if is_complete else _PAGES - 1):
        lines = _lines(known, steps, route)
        scene = _scene(known, grid, steps)
        known = known.after(*steps)
        grid = _with_steps(grid, steps)
        if scene.is_trial:
            lines.append(_("-# The words with dark corners are only imagined."))
        if not known.options:
            lines.append(_("That fills the grid."))
        yield scene.page("\n".join(lines))
    if not is_complete:
        yield Scene(sheet.frame, sheet.solution).page(_("More searching of the same kind fills the grid."))


def _lines(known: Knowledge, steps: Sequence[Step], route: _Route) -> list[str]:
    """A line for each step, as far as there is room."""
    lines = []
    if steps[0] == route.key:
        lines += [_("**The key step**"), *_choices(known, route.key)]
    for told, step in enumerate(steps):
        line = _line(known, step, route)
        if told and len("\n".join([*lines, line])) > _CHARACTERS:
            return [
                *lines,
                ngettext("{n} more step leads here.", "{n} more steps lead here.", len(steps) - told),
            ]
        lines.append(line)
        known = known.after(step)
    return lines


def _line(known: Knowledge, step: Step, route: _Route) -> str:
    if step in route.searched:
        return _(
            "No short deduction is left. Of the {n} words for {slot}, a search rules out all but {word}.",
            n=len(known.candidates(step.slot)),
            slot=step.slot,
            word=step.text,
        )
    if step.rule == "trial":
        return sentences.trial(chain_of(known, step))
    return sentences.placement(step) if step.places else sentences.crossing(step)


def _choices(known: Knowledge, step: Step) -> Iterator[str]:
    """What a crossing or a trial decides between."""
    if step.rule == "trial":
        words = comma().join(known.candidates(step.slot))
        yield _("The words left for {slot}: {words}.", slot=step.slot, words=words)
    if step.rule == "letter":
        slots = slots_of(known.problem.frame)
        cell = _crossing_cell(known.problem.frame, step)
        for name in (step.slot, step.other):
            position = slots[name].cells.index(cell)
            letters = comma().join(sorted({word[position] for word in known.candidates(name)}))
            yield _("Letter {n} of {slot} can be: {letters}.", n=position + 1, slot=name, letters=letters)


def _scene(known: Knowledge, grid: Frame, steps: Sequence[Step]) -> Scene:
    """The grid after these steps. If they end in a trial, and place no word, the grid at its dead end."""
    frame = known.problem.frame
    slots = slots_of(frame)
    grid = _with_steps(grid, steps)
    first, last = steps[0], steps[-1]
    is_trial = last.rule == "trial" and not any(step.places for step in steps)
    outlined: tuple[Cell, ...] = ()
    if is_trial:
        chain = chain_of(known.after(*steps[:-1]), last)
        steps = (chain.guess, *chain.forced)
        grid = _with_steps(grid, steps)
        if chain.end.kind != "homeless":
            outlined = slots[chain.end.subject].cells
    elif first.rule == "letter":
        outlined = (_crossing_cell(frame, first),)
    elif len(steps) == 1:
        outlined = slots[first.slot].cells
    fresh = frozenset(cell for step in steps if step.places for cell in slots[step.slot].cells)
    return Scene(frame, grid, fresh, outlined, is_trial)


def _with_steps(grid: Frame, steps: Sequence[Step]) -> Frame:
    """The grid with the words and the letters that these steps find."""
    slots = slots_of(grid)
    letters = {_crossing_cell(grid, step): step.text for step in steps if step.rule == "letter"}
    words = [(slots[step.slot], step.text) for step in steps if step.places]
    return written(with_letters(grid, letters), words)


def _crossing_cell(frame: Frame, step: Step) -> Cell:
    slots = slots_of(frame)
    [cell] = set(slots[step.slot].cells) & set(slots[step.other].cells)
    return cell
