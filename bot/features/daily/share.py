"""The Share button, which posts a finished daily's card for the server to see."""

from contextlib import suppress

from bot.features.daily import posted_days, queries
from bot.features.daily.cards import card
from bot.host import Host, members_puzzles
from bot.host.games import board
from bot.host.games.loaded import LoadedGame
from bot.host.games.lookup import find
from bot.host.inputs.command import Command
from bot.host.messages import Reply, Request
from bot.host.notifier import Undeliverable
from bot.host.refusals import Refused
from bot.host.replies.blocks import Note, Text
from bot.host.replies.spans import Channel, Verbatim, say
from puzzles.contract import Options
from puzzles.i18n import _, speaking


async def share(host: Host, request: Request, options: Options) -> Reply:
    """The card goes in the day's thread. Failing that, it is the answer, if answers may be public here."""
    loaded = LoadedGame.of(await find(host, request))
    game = loaded.game
    if not await queries.mark_card(host.store, game.id, posted=True):
        raise Refused(_("You have shared this result already."))
    try:
        thread = await _send_to_thread(host, request, loaded)
    except BaseException:
        await queries.mark_card(host.store, game.id, posted=False)
        raise
    if thread:
        return Reply.of(Text(say("Shared in {thread}.", thread=Channel(thread))), private=True)

    with speaking(request.audience.language):
        reply = await _card_message(host, loaded)
    if request.audience.private:
        await queries.mark_card(host.store, game.id, posted=False)
        reply.blocks.append(Note(_("Play is private in this channel, so only you can see this card.")))
    return reply


async def _send_to_thread(host: Host, request: Request, loaded: LoadedGame) -> int | None:
    """The thread under the day's post, or None if there can be none."""
    game = loaded.game
    post = await posted_days.post_of(host.store.read, game.space, game.day)
    if post is None:
        return None
    with speaking(request.public_language), suppress(Undeliverable):
        thread = await host.notifier.thread(post.channel, post.message, _("Results for {day}", day=game.day))
        await host.notifier.send(thread, await _card_message(host, loaded), f"card {game.id}")
        return thread
    return None


async def _card_message(host: Host, loaded: LoadedGame) -> Reply:
    game = loaded.game
    credit = await members_puzzles.credit_note(host, game.instance.submission)
    return Reply.of(board.heading(game, Verbatim(game.name)), *credit, *await card(host, game, loaded.tally))


COMMAND = Command("share", "", share, hidden=True)
