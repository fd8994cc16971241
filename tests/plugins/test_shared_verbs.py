"""A plug-in whose verbs have the names of Skeleton's and Hanoi's, and other options."""

from dataclasses import dataclass

import pytest
from prompt_toolkit.document import Document

from bot.commands import dispatch
from bot.discord_ui.inbound.slash_commands import definitions
from bot.host.messages import TERMINAL
from bot.terminal.player import request_from
from bot.terminal.prompt import Commands
from puzzles import naming
from puzzles.contract import Status, Tally
from puzzles.controls import Button, Choice
from puzzles.declarations import OptionSpec, Verb
from puzzles.errors import Unreadable
from puzzles.registry import PUZZLES
from tests.players import Player, refusal
from tests.toy import Count, CountView

CELL = OptionSpec("cell", "Where", required=True, suggests=True)
DIGIT = OptionSpec("digit", "What", "number")
INK = OptionSpec("ink", "In which colour", choices=("red", "blue"))


@dataclass(frozen=True)
class Heard:
    move: str = ""


class EchoView(CountView):
    def summary(self):
        return {"heard": self.count}

    def diagram(self):
        return self.count

    def controls(self):
        return [[Button("Corner", "place a1 digit:9"), Button("All", "form submit")]]

    def suggest(self, option, given):
        return [Choice(option, f"{option} after {sorted(given)}")]

    def prefill(self, option):
        return f"my {option}"


class Echo(Count):
    """Its view shows the verb and the options that `read` was given."""

    name, title = "echo", "Echo"
    state_type = Heard
    verbs = (
        Verb("place", "Write a digit", "b3 digit:7", (CELL, DIGIT, INK)),
        Verb("submit", "Hand it in", "123", (OptionSpec("rows", "All the rows", "long text"),)),
        Verb("accuse", "Name the culprit", "3", (OptionSpec("suspect", "Who", "number"),)),
    )

    def start(self, instance):
        return Heard()

    def read(self, instance, state, verb, options):
        if options.get("cell") == "?":
            raise Unreadable("Which cell?")
        return f"{verb} {dict(sorted(options.items()))}"

    def apply(self, instance, state, move, outcome):
        return Heard(move)

    def tally(self, instance, state):
        return Tally(Status.OPEN, 0, 1, 0, 100)

    def view(self, instance, state, draft, reveal):
        return EchoView(state.move)


@pytest.fixture
def echo(hosting):
    hosting(Echo())


SKELETON = "/skeleton .A./.#./... CAT COW TEN WON"


def heard(reply):
    assert reply.ok, reply.text
    return reply.game["view"]["heard"]


def slash(player, name, **options):
    return dispatch.slashed(player.host, player.request(), name, options)


def registered():
    return {command["name"]: command for command in definitions()}


def test_the_built_in_slash_commands_do_not_change(hosting):
    before = registered()
    hosting(Echo())
    after = registered()
    del after["echo"]
    assert after == before


def test_the_first_box_can_hold_the_move_of_any_puzzle(hosting):
    for name, options in [("bare", ()), ("dial", (OptionSpec("to", "How far", "number", required=True),))]:
        hosting(type(name, (Echo,), {"name": name, "verbs": (Verb("turn", "Turn", "", options),)})())
    [box] = registered()["turn"]["options"]
    assert (box["name"], box["type"], box["required"]) == ("to", 3, False)


async def test_each_puzzle_reads_the_verb_with_its_own_options(echo, ann):
    await ann("/echo")
    assert heard(await ann("/place b3 digit:7")) == "place {'cell': 'b3', 'digit': 7}"
    assert heard(await ann("/place ink:red cell:c1")) == "place {'cell': 'c1', 'ink': 'red'}"
    assert heard(await ann("/accuse 3")) == "accuse {'suspect': 3}"
    await ann(SKELETON)
    assert (await ann("/place CAT 1a")).game["moves"] == 1
    assert (await slash(ann, "place", word="COW", slot="1d")).game["moves"] == 2


async def test_the_boxes_of_the_slash_command_stand_for_the_plug_ins_options(echo, ann):
    await ann("/echo")
    assert heard(await slash(ann, "place", word="b3", slot="7")) == "place {'cell': 'b3', 'digit': 7}"
    assert heard(await slash(ann, "place", word="b3 ink:red")) == "place {'cell': 'b3', 'ink': 'red'}"
    assert heard(await slash(ann, "accuse", coins="3")) == "accuse {'suspect': 3}"
    surplus = refusal(await slash(ann, "accuse", coins="3", weight="heavy"))
    assert surplus == "`/accuse` has no option `weight`. Try `/accuse 3`."


async def test_a_box_goes_to_the_option_of_its_own_name(hosting, ann):
    puzzle = Echo()
    puzzle.verbs = (Verb("place", "Write", "b3", (CELL, OptionSpec("word", "What"))),)
    hosting(puzzle)
    await ann("/echo")
    assert heard(await slash(ann, "place", word="cat", slot="b3")) == "place {'cell': 'b3', 'word': 'cat'}"


async def test_it_goes_to_the_open_game_that_was_touched_last(echo, ann):
    await ann(SKELETON)
    board = await ann("/echo")
    await ann("/hanoi")
    assert (await ann("/place b3")).game["puzzle"] == "echo"
    await ann("/skeleton")
    await ann("/hanoi")
    assert (await ann("/place CAT 1a")).game["puzzle"] == "skeleton"
    await ann("/resign sure:yes")
    board = await ann("/place b4")
    assert heard(board) == "place {'cell': 'b4'}"
    await ann(SKELETON)
    assert heard(await ann.tap(board, "Corner")) == "place {'cell': 'a1', 'digit': 9}"


async def test_refusals_are_those_of_the_players_puzzle(echo, ann):
    assert "`/skeleton`, `/echo`." in refusal(await ann("/place b3"))
    await ann("/echo private:yes")
    assert "That game is private" in refusal(await ann("/place b3", exposed=True))
    assert refusal(await ann("/place ?")) == "Which cell? A move looks like `/place a1 digit:9`."
    assert "Try `/place b3 digit:7`" in refusal(await ann("/place b3 digit:"))
    await ann("/resign sure:yes")
    assert "Start another with `/echo`" in refusal(await ann("/place b3"))


async def test_the_help_explains_each_version(echo, ann):
    own, skeletons, both = [(await ann(f"/help {topic}")).text for topic in ("echo", "skeleton", "place")]
    assert "/place b3 digit:7" in own and "put `cell` in the box `word`" in own and "TOTEM" not in own
    assert "/place TOTEM 5a" in skeletons and "digit:" not in skeletons and "in the box" not in skeletons
    assert both.index("Skeleton") < both.index("TOTEM") < both.index("Echo") < both.index("`digit`")
    assert "`/echo` · `/place b3 digit:7`" in (await ann("/help commands")).text
    assert "の欄" in (await ann("/help echo", locale="ja")).text


async def test_suggestions_come_from_the_players_puzzle(echo, host, ann):
    async def suggested():
        return [
            each.value for each in await dispatch.suggest(host, ann.request(), "place", "word", {"word": "c"})
        ]

    assert await suggested() == []
    await ann("/echo")
    assert await suggested() == ["cell after ['cell']"]
    await ann(SKELETON)
    assert await suggested() == ["CAT", "COW"]


async def test_the_terminal_completes_the_plug_ins_options(echo, host):
    await dispatch.typed(host, request_from("ann", "en"), "/echo")
    completions = Commands(host, "ann").get_completions_async(Document("/place b3 "), None)
    assert {each.text async for each in completions} == {"cell after []", "digit:", "ink:red", "ink:blue"}
    assert "in the box" not in (await Player(host, "ann", space=TERMINAL)("/help echo")).text


async def test_a_form_has_the_plug_ins_fields(echo, host, ann):
    board = await ann("/echo")
    for opened in (await slash(ann, "submit"), await ann.tap(board, "All")):
        assert [(field.name, field.text) for field in opened.form.fields] == [("rows", "my rows")]
    await ann(SKELETON)
    sent = await dispatch.clicked(host, ann.request(), opened.form.action, fields={"rows": "12\n34"})
    assert heard(sent) == "submit {'rows': '12\\n34'}"


@pytest.mark.parametrize(
    ("name", "verb"), [("echo", "hint"), ("echo", "hanoi"), ("place", "step"), ("echo", "echo")]
)
def test_only_a_verb_is_shared_with_a_verb(name, verb):
    puzzle = Echo()
    puzzle.name, puzzle.verbs = name, (Verb(verb, "Do it", ""),)
    with pytest.raises(naming.Unfit, match="Only a verb can be shared"):
        naming.check(puzzle, beside=list(PUZZLES.values()))
