"""Showing the list of lessons, or one page of a lesson."""

from dataclasses import replace

from bot.host import Host
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.inputs.options import PAGE, PUZZLE, Option
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Heading, Picture, Text
from bot.host.replies.spans import CommandLine, Markup, joined, say
from bot.host.replies.wording import puzzle_name
from puzzles.contract import Options
from puzzles.controls import Action, Button, in_rows
from puzzles.i18n import N_, _, speaking
from puzzles.lessons import Page
from puzzles.registry import PUZZLES

LESSONS = {name: puzzle.lesson for name, puzzle in PUZZLES.items() if puzzle.lesson}


async def learn(host: Host, request: Request, options: Options) -> Reply:
    with speaking(request.audience.language):
        if "puzzle" not in options:
            return _contents(request)
        puzzle = options["puzzle"]
        lesson = LESSONS[puzzle]
        number = max(1, min(options.get("page", 1), len(lesson)))
        page = await host.workers.run(request.owner, lesson[number - 1], options.get("answer", ""))
        return _page(request, puzzle, number, page)


def _contents(request: Request) -> Reply:
    blocks: list[Block] = [Text(say("**Lessons** · a few screens each"))]
    if not request.can_tap:
        blocks.append(Text(joined(" · ", (CommandLine(f"learn puzzle:{puzzle}") for puzzle in LESSONS))))
    buttons = [Button(puzzle_name(puzzle), _turn(request, puzzle), "primary") for puzzle in LESSONS]
    return Reply.of(*blocks, Controls(in_rows(buttons, 2)), card=True)


def _page(request: Request, puzzle: str, number: int, page: Page) -> Reply:
    pages = len(LESSONS[puzzle])
    answers = [control for row in page.controls for control in row if isinstance(control, Button)]
    blocks: list[Block] = [Heading(puzzle_name(puzzle), [f"{number}/{pages}"]), Text(Markup(page.text))]
    if not request.can_tap:
        for answer in answers:
            blocks.append(Text((answer.label, ": ", CommandLine(f"learn {puzzle} {number} {answer.action}"))))
        if number < pages:
            blocks.append(Text((_("Next"), ": ", CommandLine(f"learn {puzzle} {number + 1}"))))
    if page.picture:
        blocks.append(Picture.already_drawn(page.picture, page.diagram))

    answering = [
        replace(answer, action=_turn(request, puzzle, page=number, answer=answer.action))
        for answer in answers
    ]
    steps = [
        Button(_("Previous"), _turn(request, puzzle, page=number - 1), disabled=number == 1),
        Button(
            _("Next"),
            _turn(request, puzzle, page=number + 1),
            style="secondary" if answers else "primary",
            disabled=number == pages,
        ),
    ]
    if page.practice:
        steps.append(Button(_("Try it"), Action(page.practice), "success"))
    return Reply.of(*blocks, Controls([answering, steps]), card=True)


def _turn(request: Request, puzzle: str, **options: object) -> Action:
    return Action(f"learn {puzzle}", options, reader=request.player)


COMMAND = Command(
    "learn",
    N_("Take a short lesson"),
    learn,
    options=(replace(PUZZLE, choices=tuple(LESSONS)), PAGE, Option("answer", "", hidden=True)),
    example="puzzle:hanoi",
    rest="answer",
    scene=in_private_if_possible,
)
