"""`/mydata`, and what happens to a server's data when the bot leaves it."""

import asyncio
import gzip
import json

from bot.host import Host
from bot.host.calendar import HOUR
from bot.host.messages import Reply, Request
from bot.store.jobs import Job
from puzzles.contract import Options
from puzzles.controls import Button
from puzzles.errors import Illegal
from puzzles.i18n import _

KEPT_DAYS = 30
_LARGEST_PLAIN_EXPORT = 4 * 1024 * 1024


async def mydata(host: Host, request: Request, options: Options) -> Reply:
    if request.exposed:
        raise Illegal(_("Your data is private. Use the slash command `/mydata`, or send me a DM."))
    action = options.get("action")
    if action == "export":
        data = await host.store.privacy.export(request.player, host.now())
        text = _(
            "Here is everything that I keep about you. Moves in a ranked game appear once it is over for everyone."
        )
        return Reply(
            text, private=True, files=await asyncio.to_thread(_file, {"player": request.player, **data})
        )
    if action == "erase" and options.get("sure"):
        await host.store.privacy.erase(request.player, host.now())
        return Reply(_("Your data is erased."), private=True)
    if action == "erase":
        text = _(
            "This erases your games, results and names in every server, for good. "
            "To go ahead: `/mydata action:erase sure:yes`."
        )
        buttons = [Button(_("Erase everything"), f"@{request.player}|mydata action:erase sure:yes", "danger")]
    else:
        text = _(
            "I keep your id, the name you played under, your games and your results. "
            "`/mydata export` sends you a copy, and `/mydata erase` deletes them."
        )
        buttons = [Button(_("Export"), "|mydata action:export"), Button(_("Erase…"), "|mydata action:erase")]
    return Reply(text, private=True, controls=[buttons])


def _file(data: dict[str, object]) -> dict[str, bytes]:
    text = json.dumps(data, ensure_ascii=False, indent=1).encode()
    return (
        {"mydata.json": text}
        if len(text) <= _LARGEST_PLAIN_EXPORT
        else {"mydata.json.gz": gzip.compress(text)}
    )


async def roll_call(host: Host, present: set[int]) -> None:
    """Catch up with the servers that added or removed the bot while it was away."""
    known = set(filter(host.settings.discord.serves, await host.store.servers.present()))
    await host.store.servers.arrive(present - known, host.now())
    for space in known - present:
        await leave(host, space)


async def leave(host: Host, space: int) -> None:
    await host.store.servers.leave(space, host.now(), host.now() + KEPT_DAYS * 24 * HOUR)


async def purge(host: Host, job: Job) -> None:
    await host.store.privacy.purge(job.space)
