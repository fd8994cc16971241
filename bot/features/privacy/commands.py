"""`/mydata`."""

import re

from bot.features.privacy import erasure, exports
from bot.host import Host
from bot.host.inputs import questions
from bot.host.inputs.command import Command, Scene
from bot.host.inputs.options import SURE, Option, read_id
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Controls, Text
from bot.host.replies.spans import say
from bot.store.exports import Position
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.errors import Unreadable
from puzzles.i18n import N_, _
from puzzles.text import tidy


async def _scene(host: Host, request: Request, options: Options) -> Scene:
    if request.exposed:
        raise Refused(say("Your data is private. Use the slash command `/mydata`, or send me a DM."))
    return Scene(private=True)


async def mydata(host: Host, request: Request, options: Options) -> Reply:
    match options.get("action"):
        case "export":
            return await _export(host, request, options.get("after", Position()))
        case "erase" if options.get("sure"):
            await erasure.erase(host, request.player)
            return Reply.of(Text(_("Your data is erased.")))
        case "erase":
            return _warning(request)
    return _overview()


async def _export(host: Host, request: Request, after: Position) -> Reply:
    part = await exports.export(host, request, after)
    text = _(
        "Here is everything that I keep about you. Moves in a ranked game appear once it is over for everyone."
    )
    reply = Reply.of(Text(text), part.file)
    if part.more_after:
        rest = f"{part.more_after.game}.{part.more_after.version}"
        reply.blocks += [
            Text(
                say(
                    "Your moves do not fit in one file. For more: `/mydata action:export after:{rest}`",
                    rest=rest,
                )
            ),
            Controls([[Button(_("Next"), Action("mydata", {"action": "export", "after": rest}), "primary")]]),
        ]
    return reply


def _read_position(text: str) -> Position:
    found = re.fullmatch(r"([0-9]{1,19})\.([0-9]{1,9})", tidy(text))
    if not found:
        raise Unreadable(_("`after` takes the number that the last part of your export gave."))
    return Position(read_id(found[1]), int(found[2]))


def _warning(request: Request) -> Reply:
    text = say(
        "This erases your games, results and names in every server, for good. "
        "To go ahead: `/mydata action:erase sure:yes`."
    )
    return questions.confirmation(request, text, _("Erase everything"), Action("mydata", {"action": "erase"}))


def _overview() -> Reply:
    text = say(
        "I keep your id, the name you played under, your games and your results. "
        "`/mydata action:export` sends you a copy, and `/mydata action:erase` deletes them."
    )
    buttons = [
        Button(_("Export"), Action("mydata", {"action": "export"})),
        Button(_("Erase…"), Action("mydata", {"action": "erase"})),
    ]
    return Reply.of(Text(text), Controls([buttons]))


COMMAND = Command(
    "mydata",
    N_("Export or erase what is kept about you"),
    mydata,
    options=(
        Option("action", N_("What to do"), choices=("export", "erase")),
        SURE,
        Option("after", N_("For a long export: where its last part ended"), read=_read_position),
    ),
    example="action:export",
    scene=_scene,
)
