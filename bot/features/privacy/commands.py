"""`/mydata`."""

import asyncio
import gzip
import json

from bot.features.privacy import data
from bot.host import Host
from bot.host.blocks import Controls, File, Text
from bot.host.command import Command, Scene
from bot.host.options import Option
from bot.host.reply import Refused, Reply
from bot.host.request import Request
from bot.host.spans import say
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _

_LARGEST_PLAIN_EXPORT = 4 * 1024 * 1024


async def _scene(host: Host, request: Request, options: Options) -> Scene:
    if request.exposed:
        raise Refused(say("Your data is private. Use the slash command `/mydata`, or send me a DM."))
    return Scene(private=True)


async def mydata(host: Host, request: Request, options: Options) -> Reply:
    match options.get("action"):
        case "export":
            return await _export(host, request)
        case "erase" if options.get("sure"):
            await data.erase(host, request.player)
            return Reply.of(Text(_("Your data is erased.")))
        case "erase":
            return _warning(request)
    return _overview()


async def _export(host: Host, request: Request) -> Reply:
    sections = await data.export(host, request.player)
    file = await asyncio.to_thread(_as_file, {"player": request.player, **sections})
    text = _(
        "Here is everything that I keep about you. Moves in a ranked game appear once it is over for everyone."
    )
    return Reply.of(Text(text), file)


def _as_file(export: dict[str, object]) -> File:
    text = json.dumps(export, ensure_ascii=False, indent=1).encode()
    if len(text) > _LARGEST_PLAIN_EXPORT:
        return File("mydata.json.gz", gzip.compress(text))
    return File("mydata.json", text)


def _warning(request: Request) -> Reply:
    text = say(
        "This erases your games, results and names in every server, for good. "
        "To go ahead: `/mydata action:erase sure:yes`."
    )
    go_ahead = Action("mydata", {"action": "erase", "sure": True}, reader=request.player)
    return Reply.of(Text(text), Controls([[Button(_("Erase everything"), go_ahead, "danger")]]))


def _overview() -> Reply:
    text = say(
        "I keep your id, the name you played under, your games and your results. "
        "`/mydata export` sends you a copy, and `/mydata erase` deletes them."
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
        Option("sure", N_("Erase without asking again"), "flag"),
    ),
    example="export",
    scene=_scene,
)
