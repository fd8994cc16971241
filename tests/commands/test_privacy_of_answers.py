"""Whatever the command and however it is given, nothing private reaches the channel."""

import pytest

from bot.commands import dispatch
from bot.commands.catalogue import COMMANDS, TYPED
from tests.players import Player, everything, refusal, solve

ABOUT_MEMBERS = ["flags", "log", "export", "void", "restore", "bar", "unbar"]
REASON, TITLE = "hush-hush", "Unpublished"


@pytest.fixture
async def secrets(host, admin, ann, bob):
    """Ann has a flag, a void and a bar. Bob has a ranked game open, and a puzzle waiting."""
    await solve(ann)
    await admin(f"/setup void <@{ann.id}> hanoi reason:{REASON} sure:yes")
    await admin(f"/setup bar <@{ann.id}> reason:{REASON} sure:yes")
    await bob(f"/author submit coins title:{TITLE} paste:either 12")
    board = await bob("/daily skeleton")
    return [REASON, TITLE, f"<@{ann.id}>", "barred", "voided", board.picture.diagram()]


def ways_in(player, command, member):
    """Typed in the channel, typed where the answer can be private, as a slash command, and by a button."""
    host = player.host
    for line in dict.fromkeys([command.name, command.line.replace("@member", f"<@{member}>")]):
        yield dispatch.typed(host, player.request(exposed=True), line), True
        yield dispatch.typed(host, player.request(), line), False
        yield dispatch.clicked(host, player.request(), f"|{line}"), False
    yield dispatch.slashed(host, player.request(), command.name, {}), False


@pytest.mark.parametrize("who", ["Admin", "Ann", "Bob"])
async def test_no_command_shows_a_secret_to_the_channel(host, secrets, ann, who):
    player = Player(host, who, manager=who == "Admin")
    needs_a_board = {"notes", "pick", "share", "form", "replace", "resume"}
    for command in COMMANDS.values():
        if command.name in ("setup unbar", "setup restore", *needs_a_board):
            continue  # The first two would end the secret, and have a test of their own below.
        for answering, exposed in ways_in(player, command, ann.id):
            reply = await answering
            if exposed or not reply.private:
                diagram = reply.picture.diagram() if reply.picture else ""
                seen = f"{reply.text} {reply.aside if exposed else ''} {diagram} {reply.controls}"
                assert [secret for secret in secrets if secret in seen] == [], command.name
                assert not reply.files or reply.game, command.name


@pytest.mark.parametrize("name", ABOUT_MEMBERS)
async def test_typed_moderation_is_refused_before_it_does_anything(host, secrets, admin, ann, name):
    line = TYPED[f"setup {name}"].usage.replace("@member", f"<@{ann.id}>")
    before = await everything(host)
    assert "That answer is private" in refusal(await admin(line, exposed=True))
    assert await everything(host) == before
    assert (await admin(line)).private


async def test_news_of_a_ruling_waits_for_a_private_answer(secrets, ann):
    assert (await ann("/leaderboard", exposed=True)).aside == ""
    assert "voided" in (await ann("/leaderboard")).aside
