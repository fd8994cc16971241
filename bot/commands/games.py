"""The commands that start and play each puzzle, and those that work in any game."""

from dataclasses import replace
from functools import partial

from bot.commands import values
from bot.commands.model import Command, Option
from bot.host import learn, play, practice, race, review, temple, together
from puzzles.coins import lesson as coins_lesson
from puzzles.coins.scale import KINDS
from puzzles.contract import LEVELS
from puzzles.hanoi import lesson as hanoi_lesson
from puzzles.hanoi.rules import RULES
from puzzles.hanoi.temple import Temple
from puzzles.i18n import N_
from puzzles.registry import PUZZLES
from puzzles.skeleton import lesson as skeleton_lesson
from puzzles.skeleton.generator import ALPHABETS
from puzzles.skeleton.sources import HABANERO

LEVEL = Option("level", N_("How hard it is"), choices=LEVELS)
SURE = Option("sure", "", "flag", hidden=True)


def starter(puzzle: str, about: str, example: str, *options: Option, rest: str = "") -> Command:
    code = Option("code", N_("Open the puzzle that a friend played"))
    private = Option("private", N_("Show the game to you alone"), "flag")
    return Command(
        puzzle, about, partial(practice.start, name=puzzle), (*options, code, private), example, rest, puzzle
    )


def move(puzzle: str, verb: str, about: str, example: str, *options: Option) -> Command:
    """A move that the puzzle reads. Its first option takes the rest of a typed line."""
    rest = options[0].name if options and not options[0].hidden else ""
    run = partial(play.act, verb=verb, puzzle=puzzle)
    opens_form = any(option.kind == "long text" for option in options)
    return Command(verb, about, run, options, example, rest, puzzle, opens_form)


HANOI = (
    starter(
        "hanoi",
        N_("Play the Tower of Hanoi"),
        "disks:3",
        LEVEL,
        Option("disks", N_("How many disks: up to 10, or 8 on five pegs"), "number"),
        Option("pegs", N_("How many pegs, 3 to 5"), "number"),
        Option("rule", N_("Which pegs a disk may move to"), choices=RULES),
        Option("scramble", N_("A random start and goal"), "flag"),
    ),
    move(
        "hanoi",
        "move",
        N_("Move one disk, or several"),
        "AC AB CB",
        Option("moves", N_("From peg, to peg: AC AB CB"), required=True),
    ),
    Command(
        "temple",
        N_("Take a turn at the server's tower of 64 disks"),
        partial(temple.visit, relay=Temple()),
        (Option("move", N_("The next move, such as AB")), Option("at", "", "number", hidden=True)),
        rest="move",
        puzzle="hanoi",
        for_a_crowd=True,
    ),
)

SKELETON = (
    starter(
        "skeleton",
        N_("Fit a list of words into a grid"),
        "level:medium",
        replace(LEVEL, choices=(*LEVELS, HABANERO)),
        Option("words", N_("Which word list"), choices=ALPHABETS),
        Option("size", N_("The grid's side: 7 to 15, or for habanero 8, 10, 12 or 30"), "number"),
        Option("pencil", N_("Judge the words only when the grid is full"), "flag"),
        Option("file", N_("Your own frame and words, or only words"), "file"),
        Option("paste", N_("The same as text: rows joined by /, then the words")),
        rest="paste",
    ),
    move(
        "skeleton",
        "place",
        N_("Put a word in a slot"),
        "TOTEM 5a",
        Option("word", N_("A word from the list"), required=True, suggests=True),
        Option("slot", N_("A slot, such as 5a or 3d"), required=True, suggests=True),
    ),
    move(
        "skeleton",
        "erase",
        N_("Rub out a word in pencil"),
        "5a",
        Option("slot", N_("A slot, such as 5a or 3d"), required=True, suggests=True),
    ),
    move(
        "skeleton",
        "submit",
        N_("Hand in the whole grid"),
        "CAT/O#E/WON",
        Option("answer", N_("All rows, or a word for every slot"), "long text"),
    ),
)

COINS = (
    starter(
        "coins",
        N_("Find the counterfeit coin with a balance"),
        "kind:either coins:12",
        LEVEL,
        Option("kind", N_("What is known about the fakes"), choices=KINDS),
        Option("coins", N_("How many coins"), "number"),
        Option(
            "scale",
            N_("A fixed fake, or a scale that always gives the worst result"),
            choices=("fixed", "devious"),
        ),
        Option("spare", N_("Add one coin that is known to be genuine"), "flag"),
        Option("majority", N_("For mystery: promise that most coins are genuine"), "flag"),
    ),
    move(
        "coins",
        "weigh",
        N_("Weigh some coins against others"),
        "1-4 vs 5-8",
        Option("left", N_("The left pan, such as 1-4"), required=True),
        Option("right", N_("The right pan, such as 5,6,7,8"), required=True),
    ),
    move(
        "coins",
        "accuse",
        N_("Name the fake"),
        "7 heavy",
        Option("coins", N_("The fake coin or coins, or: impossible"), required=True),
        Option("weight", N_("heavy or light"), choices=("heavy", "light")),
    ),
)

ANY_GAME = (
    Command("board", N_("Show your game again"), play.board),
    move("", "undo", N_("Take back your last move"), ""),
    move("", "hint", N_("Get a hint, for a few points"), "", SURE),
    move("", "resign", N_("Give up your game"), "", SURE),
    Command(
        "review",
        N_("Look back over your finished game"),
        review.review,
        (Option("replay", N_("Whose solution to replay"), choices=("mine", "best")),),
    ),
    Command("pick", "", play.pick, (Option("choice", ""),), rest="choice", hidden=True),
)

PUZZLE = Option("puzzle", N_("Which puzzle"), choices=tuple(PUZZLES))
LESSONS = {"hanoi": hanoi_lesson.LESSON, "skeleton": skeleton_lesson.LESSON, "coins": coins_lesson.LESSON}

ANY_PUZZLE = (
    Command(
        "race",
        N_("Race others on one puzzle"),
        race.race,
        (
            PUZZLE,
            LEVEL,
            Option("minutes", N_("The time limit, 1 to 60"), "number"),
            Option("action", N_("What to do"), choices=race.ACTIONS),
            Option("id", "", read=values.number_id, hidden=True),
        ),
        "coins medium",
        for_a_crowd=True,
    ),
    Command(
        "together",
        N_("Solve one board with the whole channel"),
        together.together,
        (PUZZLE, LEVEL),
        "skeleton",
        for_a_crowd=True,
    ),
    Command(
        "learn",
        N_("Take a short lesson"),
        partial(learn.learn, lessons=LESSONS),
        (
            replace(PUZZLE, choices=tuple(LESSONS)),
            Option("page", N_("Which page"), "number"),
            Option("answer", "", hidden=True),
        ),
        "hanoi",
        "answer",
    ),
)
