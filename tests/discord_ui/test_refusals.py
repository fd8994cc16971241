"""Where Discord refuses, withholds or remembers something, the member still gets an answer."""

import ssl

import pytest

from bot.discord_ui.connection import serve
from bot.discord_ui.inbound import interactions
from bot.discord_ui.rendering.render import render
from bot.host.messages import Reply
from bot.host.replies.blocks import Text
from tests.standin.interactions import DEFER_REPLY, REPLY


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """So that a slow machine does not make the first response a deferral."""
    monkeypatch.setattr(interactions, "PATIENCE", 2.5)


async def test_a_mention_of_the_bots_role_is_a_mention_of_the_bot(discord, connect):
    own = discord.add_role(discord.guild, holders=[discord.bot], managed=True, bot_id=discord.bot.id)
    other = discord.add_role(discord.guild, holders=[discord.bot])
    discord.shows_words_beside_a_role = True
    await connect()
    await discord.say(discord.ann, discord.channel, f"<@&{other.id}> coins", wait=False)
    assert "Hanoi** · easy" in (await discord.say(discord.ann, discord.channel, f"<@&{own.id}> hanoi")).text
    discord.shows_words_beside_a_role = False
    assert "Pick a puzzle" in (await discord.say(discord.ann, discord.channel, f"<@&{own.id}> hanoi")).text


@pytest.mark.parametrize("status", [400, 413])
async def test_a_refused_first_response_is_tried_again_after_a_deferral(discord, connect, status):
    await connect()
    discord.fail("POST", "/callback", status, code=40005)
    answer = await discord.slash(discord.ann, discord.channel, "hanoi")
    assert answer.kind == DEFER_REPLY and "best possible" in answer.message.text


@pytest.mark.parametrize(("refusals", "said"), [(1, "GOAL"), (2, "would not show my answer")])
async def test_a_board_that_is_refused_again_comes_as_text_or_is_owned_up_to(
    discord, connect, refusals, said
):
    await connect()
    discord.fail("POST", "/callback", 400, code=200000)
    discord.fail("PATCH", "@original", 400, times=refusals, code=200000)
    assert said in (await discord.slash(discord.ann, discord.channel, "hanoi")).message.text


async def test_a_large_upload_follows_a_deferral(discord, connect, monkeypatch):
    await connect()
    assert (await discord.slash(discord.ann, discord.channel, "hanoi")).kind == REPLY
    monkeypatch.setattr(interactions, "LARGEST_PROMPT_UPLOAD", 1000)
    answer = await discord.slash(discord.ann, discord.channel, "board")
    assert answer.kind == DEFER_REPLY and answer.message.files


async def test_a_menu_that_answers_in_a_new_message_is_redrawn(discord, connect):
    await connect()
    home = (await discord.slash(discord.ann, discord.channel, "play")).message
    picked = await discord.select(discord.ann, home, "Or choose a level", ["hanoi level:hard"])
    assert "hard" in picked.followups[0].text
    await discord.until(lambda: picked.message.id == home.id, "the menu to be redrawn")
    assert picked.message.buttons == home.buttons


async def test_a_menu_that_allows_no_pick_is_not_required(host, ann):
    parts = (await render(host, await ann("/coins"), may_attach=False)).components
    menus = [menu for row in parts for menu in row.get("components", []) if "options" in menu]
    assert [(menu["min_values"], menu["required"]) for menu in menus] == [(0, False)] * 2


async def test_japanese_text_is_kept_within_the_limit_in_bytes(host):
    text = "\n".join(["あ" * 99] * 39)
    card = await render(host, Reply.of(Text(text), card=True), may_attach=True)
    assert 9000 < len(card.components[0]["content"].encode()) <= 10_000
    assert [upload.content.decode().strip() for upload in card.uploads] == [text]


async def test_there_are_root_certificates_even_if_the_system_has_none(monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_arguments: None)
    async with serve.trusting_connector() as connector:
        assert len(connector._ssl.get_ca_certs()) > 50 and connector._ssl.verify_mode == ssl.CERT_REQUIRED
