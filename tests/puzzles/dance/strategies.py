"""Ways to play Column Dance. The guessers see only the rows, and use none of the product's reasoning."""

from functools import cache

from puzzles.dance.game import Dance
from puzzles.dance.teach.hints import Hint

DANCE = Dance()


class Game:
    def __init__(self, instance):
        self.instance, self.state, self.log = instance, DANCE.start(instance), []

    def play(self, line):
        verb, _space, columns = line.partition(" ")
        move = DANCE.read(self.instance, self.state, verb, {"columns": columns})
        outcome = DANCE.decide(self.instance, self.state, move)
        self.state = DANCE.apply(self.instance, self.state, move, outcome)
        self.log.append((move, outcome))
        return outcome

    @property
    def points(self):
        """0 until it is won."""
        return DANCE.tally(self.instance, self.state).points


@cache
def marks_in(row):
    return frozenset(number for number, cell in enumerate(row, 1) if cell == "o")


def live_marks(rows, kept=(), dropped=()):
    """For each row that no kept column marks, its columns that could still be kept."""
    marks = list(map(marks_in, rows))
    gone = set(dropped).union(*(columns for columns in marks if not columns.isdisjoint(kept)))
    return {row: columns - gone for row, columns in enumerate(marks) if columns.isdisjoint(kept)}


def lone_marks_finish(rows):
    """The obvious plan: only ever keep the column of a row with one live mark."""
    kept = []
    while lone := [columns for columns in live_marks(rows, kept).values() if len(columns) == 1]:
        kept += lone[0]
    return not live_marks(rows, kept)


def by_hints(instance, *opening):
    game = Game(instance)
    for line in opening:
        game.play(line)
    while not game.points:
        game.play("hint")
        game.play(Hint.of(game.play("hint")).move)
    return game


def by_hints_when_stuck(instance):
    """Keep lone marks unaided, as a guesser does, and take a hint where a guesser would guess."""
    game = Game(instance)
    rows = instance.grid.text_rows()
    while not game.points:
        choices = game.state.choices
        fewest = min(live_marks(rows, choices.kept, choices.dropped).values(), key=len)
        if len(fewest) == 1:
            game.play(f"keep {min(fewest)}")
        else:
            game.play("hint")
            game.play(Hint.of(game.play("hint")).move)
    return game


def at_random(rows, kept, options, rng):
    return rng.sample(sorted(options), len(options))


def leaving_most(rows, kept, options, rng):
    """A column that rules out few others looks the likeliest."""

    def still_live(column):
        return len(set().union(*live_marks(rows, [*kept, column]).values()))

    return sorted(at_random(rows, kept, options, rng), key=still_live, reverse=True)


GUESSES = {"at random": at_random, "the column that rules out fewest": leaving_most}


def by_guessing(instance, choose, rng):
    """Guess in the row with the fewest live marks, and back up only when the board shows a row with none."""
    game = Game(instance)
    rows = instance.grid.text_rows()

    def finish(kept):
        open_rows = live_marks(rows, kept)
        if not open_rows:
            return True
        for column in choose(rows, kept, min(open_rows.values(), key=len), rng):
            game.play(f"keep {column}")
            if finish([*kept, column]):
                return True
            game.play(f"release {column}")
        return False

    finish([])
    return game
