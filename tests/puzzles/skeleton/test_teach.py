"""Solutions, hints and reviews. A reader with plain lists of words checks every sentence."""

import copy
import pickle
import re
from random import Random

import pytest

from puzzles.skeleton.game import Skeleton
from puzzles.skeleton.generator.sheets import at_step
from puzzles.skeleton.generator.word_list.builder import build
from puzzles.skeleton.rules.frame import slots_of
from puzzles.skeleton.rules.state import Instance, Sheet, answer_of
from puzzles.skeleton.solver.deductions import Knowledge
from puzzles.skeleton.solver.verdict import examine
from puzzles.skeleton.teach import hints
from puzzles.skeleton.teach.bn_sentences import explain_stage
from puzzles.skeleton.teach.bn_stages import stages_of
from puzzles.skeleton.teach.review import is_forced, review
from tests import oracles
from tests.puzzles.skeleton.sheets import generated, pasted, square

GRIDS = [("easy", "en", 0), ("medium", "en", 0), ("medium", "ja", 0), ("hard", "digits", 0)]
GRIDS += [("hard", "en", seed) for seed in range(4)]
MOST_CHARACTERS = 700


class Reader:
    """Keeps a list of words for each empty slot, and believes only what those lists show."""

    def __init__(self, sheet):
        [grid] = oracles.skeleton_fills(sheet.frame, sheet.words)
        self.cells = {name: slot.cells for name, slot in slots_of(sheet.frame).items()}
        self.answer = {name: self.read(grid, name) for name in self.cells}
        self.unused = list(sheet.words)
        self.lists = {
            name: {word for word in sheet.words if re.fullmatch(self.read(sheet.frame, name), word)}
            for name in self.cells
        }

    def read(self, grid, slot):
        return "".join(grid[row][column] for row, column in self.cells[slot])

    def homes(self, word):
        return [slot for slot, words in self.lists.items() if word in words]

    def letters(self, slot, cell):
        return {word[self.cells[slot].index(cell)] for word in self.lists[slot]}

    def write(self, cell, letter):
        for slot, words in self.lists.items():
            if cell in self.cells[slot]:
                self.lists[slot] = {word for word in words if word[self.cells[slot].index(cell)] == letter}

    def place(self, slot, word):
        assert word in self.lists.pop(slot)
        self.unused.remove(word)
        for cell, letter in zip(self.cells[slot], word):
            self.write(cell, letter)
        self.lists = {slot: words & set(self.unused) for slot, words in self.lists.items()}

    def follow(self, chain):
        guess, *links, end = chain.split(" → ")
        word, slot = re.fullmatch(r"Try (\w+) in (\w+)", guess).groups()
        assert word != self.answer[slot] and len(links) <= 3
        imagined = copy.deepcopy(self)
        imagined.place(slot, word)
        for link in links:
            where, forced = link.split(" must be ")
            assert imagined.lists[where] == {forced} or imagined.homes(forced) == [where]
            imagined.place(where, forced)
        if found := re.fullmatch(r"(\w+) has nowhere to go", end):
            assert found[1] in imagined.unused and not imagined.homes(found[1])
        elif found := re.fullmatch(r"(\w+) needs (\w+) too", end):
            assert not imagined.lists[found[1]] and found[2] in self.lists[found[1]] - set(imagined.unused)
        else:
            assert not imagined.lists[end.removeprefix("no word is left for ")]
        self.lists[slot].remove(word)

    def check(self, line):
        if found := re.fullmatch(r"(Try .*)\. So not \w+\.", line):
            self.follow(found[1])
        elif found := re.fullmatch(r"Where (\w+) crosses (\w+), only the letter (.) suits both\.", line):
            [cell] = set(self.cells[found[1]]) & set(self.cells[found[2]])
            assert self.letters(found[1], cell) & self.letters(found[2], cell) == {found[3]}
            self.write(cell, found[3])
        elif found := re.fullmatch(r"Only (\w+) is left for (\w+)\.", line):
            assert self.lists[found[2]] == {found[1]} == {self.answer[found[2]]}
            self.place(found[2], found[1])
        elif found := re.fullmatch(r"(\w+) has nowhere to go but (\w+)\.", line):
            assert self.homes(found[1]) == [found[2]] and self.answer[found[2]] == found[1]
            self.place(found[2], found[1])
        elif found := re.fullmatch(r"No short .* Of the (\d+) words for (\w+), .* all but (\w+)\.", line):
            assert len(self.lists[found[2]]) == int(found[1]) and self.answer[found[2]] == found[3]
            self.place(found[2], found[3])
        elif found := re.fullmatch(r"The words left for (\w+): (.*)\.", line):
            assert self.lists[found[1]] == set(found[2].split(", "))
        elif found := re.fullmatch(r"Letter (\d+) of (\w+) can be: (.*)\.", line):
            cell = self.cells[found[2]][int(found[1]) - 1]
            assert self.letters(found[2], cell) == set(found[3].split(", "))
        elif line == "That fills the grid.":
            assert not self.lists
        else:
            assert line.startswith(("**The key step**", "-# ", "More searching"))


def explained(sheet):
    """The pages, once what must hold for every explanation is checked."""
    explanation = pickle.loads(pickle.dumps(Skeleton().explain(Instance(sheet))))
    pages = explanation.steps
    assert explanation.idea.endswith(".") and len(pages) <= 13
    assert all(0 < len(page.text) <= MOST_CHARACTERS for page in pages)
    assert all(f"{slot} {word}" in pages[-1].alt for slot, word in answer_of(sheet).items())
    for page in pages:
        if "imagined" not in page.text:
            for slot, shown in re.findall(r"(\d+[ad]) ([\w·]+)", page.alt):
                assert re.fullmatch(shown.replace("·", "."), sheet.word_in(slot))
    return pages


def read_through(sheet, monkeypatch):
    explained(sheet)
    monkeypatch.setattr(
        "puzzles.skeleton.teach.explanation._CHARACTERS", 10_000
    )  # So that no step is only counted.
    lines = [line for page in Skeleton().explain(Instance(sheet)).steps for line in page.text.splitlines()]
    monkeypatch.undo()
    reader = Reader(sheet)
    for line in lines:
        reader.check(line)
    assert lines.count("**The key step**") == 1
    return lines


def sheet_of(frame, words):
    finding = examine(frame, words)
    return Sheet(frame, tuple(words), finding.fills[0], finding.grade)


@pytest.mark.parametrize("grid", GRIDS)
def test_every_step_of_a_solution_follows(grid, monkeypatch):
    lines = read_through(generated(*grid), monkeypatch)
    assert lines[-1] == "That fills the grid."
    assert any(" → " in line for line in lines) == (grid[0] == "hard")


def test_members_grids_with_repeats_and_given_letters_are_explained(monkeypatch):
    rng = Random(0)
    for _grid in range(25):
        words = ["".join(rng.choices("ABC", k=rng.randint(3, 4))) for _word in range(rng.randint(3, 10))]
        built = build(words, rng)
        read_through(sheet_of(built.frame, built.words), monkeypatch)


def test_a_grid_that_needs_search_says_so(monkeypatch):
    frame, words, _solution = square(8, 0)
    as_digits = str.maketrans("BN", "01")  # No longer a BN square, but just as hard.
    sheet = sheet_of(*(tuple(text.translate(as_digits) for text in texts) for texts in (frame, words)))
    assert any("a search rules out" in line for line in read_through(sheet, monkeypatch))


@pytest.mark.parametrize(("size", "seed"), [(8, 0), (8, 1), (10, 0), (12, 9), (12, 16)])
def test_a_square_is_explained_by_the_stages_of_its_hints(size, seed):
    frame, words, solution = square(size, seed)
    pages = explained(Sheet(frame, words, solution, "search"))
    assert [page.text for page in pages] == [
        explain_stage(stage) for stage in stages_of(frame, words, solution)
    ]
    for page in pages:
        if page.text.startswith("**Place the twins"):
            assert all(twin in page.alt for twin in re.findall("`([BN]+)`", page.text))


@pytest.mark.parametrize("puzzle", ["... CAT", "B./.. BN BN NB NB", "..../.###/.### ДОМА ДОМ"])
def test_the_smallest_puzzles_are_explained(puzzle):
    rows, *words = puzzle.split()
    pages = explained(sheet_of(tuple(rows.split("/")), words))
    assert bool(pages[-1].draw()) == puzzle.isascii()


def test_each_page_has_its_own_picture():
    pictures = [page.draw() for page in explained(generated("hard", "en", 0))]
    assert all(picture.startswith(b"\x89PNG") for picture in pictures)
    assert len(set(pictures)) == len(pictures)


def hints_along(sheet):
    """The words placed so far and the hint for them, when each hint is followed."""
    placed = []
    while len(placed) < len(sheet.words):
        hint = hints.find(sheet, placed, stage=0)
        yield placed, hint
        placed = [*placed, tuple(hint.split()[-2:])]


def test_a_hint_is_a_short_proof():
    proofs = 0
    for sheet in (generated(*grid) for grid in GRIDS):
        for placed, hint in hints_along(sheet):
            text = hints.explain(hint, False, sheet, placed).text
            assert len(text) <= 480
            if "main ones" in text:
                continue
            reader = Reader(sheet)
            for entry in placed:
                reader.place(*entry)
            for line in text.splitlines()[:-1]:
                reader.check(line)
            slot, word = hint.split()[-2:]
            assert reader.lists[slot] == {word} or reader.homes(word) == [slot]
            proofs += 1
    assert proofs


async def test_a_long_chain_is_one_tap_away_and_under_a_text_board(ann):
    sheet = at_step(17, "", "en", Random(0), avoid=frozenset())
    await ann(pasted(sheet))
    for slot, word in next(placed for placed, hint in hints_along(sheet) if hint.count("trial") > 1):
        await ann(f"/place {word} {slot}")
    board = await ann("/hint")
    assert "Look at" in board.text and "Tap Words" in board.text and "→" not in board.text
    for text in ((await ann.tap(board, "Words")).text, board.picture.diagram()):
        assert re.search(r"Try \w+ in \w+ → .*\. So not", text)


@pytest.mark.parametrize("seed", range(4))
def test_the_solutions_order_and_the_hints_order_are_proofs(seed):
    sheet = generated("hard", "en", seed)
    taught = [(step.slot, step.text) for step in Knowledge(sheet.frame, sheet.words).steps() if step.places]
    hinted = [hint.split()[-2:] for _placed, hint in hints_along(sheet)]
    for order in (taught, hinted):
        placements = [(slot, word, False) for slot, word in order]
        assert "You proved" in review(sheet, placements, solved=True, whole=False)


@pytest.mark.parametrize("seed", range(4))
def test_a_trial_counts_only_if_it_is_short_and_nothing_is_easier(seed):
    sheet = generated("hard", "en", seed)
    for placed, hint in hints_along(sheet):
        known = Knowledge(sheet.frame, sheet.words, placed)
        while letters := list(known.letters()):
            known = known.after(*letters)
        easier = {step.slot for step in known.placements()}
        for slot, word in answer_of(sheet).items() - set(placed):
            if slot in easier or not is_forced(Knowledge(sheet.frame, sheet.words, placed), slot, word):
                continue
            assert not easier
            is_short = min(len(known.candidates(slot)), len(known.homes(word))) <= 3
            assert is_short or ("trial" in hint and slot in opened_by(hint, sheet, placed))


def opened_by(hint, sheet, placed):
    """The slots that can be filled once the hint's reasoning is done."""
    known = Knowledge(sheet.frame, sheet.words, placed)
    for _step in hint.split(";")[:-1]:
        known.take(known.next_step())
    return {step.slot for step in known.placements()}
