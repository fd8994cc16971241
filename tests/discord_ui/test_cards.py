"""Replies as Components V2, against the stand-in."""

import asyncio
import time
from dataclasses import replace

import pytest

from bot.commands import dispatch
from bot.host.messages import Field, Form, Reply
from bot.host.replies.blocks import Controls, File, Gap, Heading, Note, Picture, Text
from puzzles.controls import MOST_PARTS, Action, Button, in_rows
from tests.standin import Permission, interactions
from tests.standin.model import FILE, GALLERY, ROW, TEXT

PICTURE = Picture.already_drawn(b"a picture", "a diagram")
GO = Controls([[Button("Go", Action("help"))]])


@pytest.fixture
def bare(discord):
    return discord.add_channel(discord.guild, permissions=Permission.VIEW | Permission.SEND)


@pytest.fixture
async def notifier(connect, bare):
    return (await connect()).host.notifier


@pytest.fixture
def shown(discord, notifier):
    async def shown(*blocks, channel=discord.channel):
        return discord.messages[await notifier.send(channel.id, Reply.of(*blocks, card=True), "key")]

    return shown


def kinds_in(message):
    assert message.is_v2
    return [part["type"] for part in message.components]


def buttons(count):
    return Controls(in_rows([Button(str(number), Action("help")) for number in range(count)], 5))


async def test_blocks_keep_their_order(shown):
    words = [Heading("Title"), Text(""), Gap(), Note("small")]
    message = await shown(*words, PICTURE, Text("Next"), GO, Text(""), File("notes.txt", b"notes"))
    assert kinds_in(message) == [TEXT, GALLERY, TEXT, ROW, FILE]
    assert message.text == "**Title**\n\n-# small\nNext"
    assert message.files == {"board.png": b"a picture", "notes.txt": b"notes"}
    assert message.parts[1]["items"][0]["description"] == "a diagram"


async def test_without_attach_files_the_diagram_takes_the_pictures_place(bare, shown):
    message = await shown(
        Text("Above"), PICTURE, Text("Below"), GO, File("notes.txt", b"notes"), channel=bare
    )
    assert kinds_in(message) == [TEXT, ROW] and not message.files
    assert message.text.startswith("Above\n```\na diagram\n```\nBelow") and "Attach Files" in message.text


async def test_the_longest_lines_move_to_a_file(shown):
    message = await shown(Text("Title"), Text("a" * 2500), PICTURE, Text("b" * 2000), Text("Prompt"), GO)
    assert "a" * 2500 not in message.text and "b" * 2000 + "\nPrompt" in message.text
    assert b"a" * 2500 in message.files["message.txt"]


async def test_the_most_controls_that_a_view_may_have_all_fit(shown):
    controls = buttons(28)  # In six rows, with Hint and Resign.
    assert 28 + len(controls.rows) == MOST_PARTS + 2
    message = await shown(
        Text("Title"), Text("a" * 5000), PICTURE, Text("Prompt"), controls, File("notes.txt", b"notes")
    )
    assert len(message.buttons) == 28 and len(message.parts) == 39


async def test_more_controls_than_that_lose_a_row_but_not_the_last(shown):
    message = await shown(Text("Title"), buttons(35), GO)
    assert len(message.buttons) == 31 and message.buttons[-1] == "Go"


async def test_the_notifier_finds_a_card_and_keeps_it_one(discord, notifier, shown):
    message = await shown(Text("First"), PICTURE, GO)
    assert await notifier.find(discord.channel.id, int(time.time() * 1000), "help") == message.id
    await notifier.edit(discord.channel.id, message.id, Reply.of(Text("Second")))
    assert "content or embeds" in discord.problems.pop()  # That is how it learns of the layout.
    [edited] = discord.history(discord.channel)
    assert edited.is_v2 and edited.text == "Second" and not edited.files


@pytest.fixture
async def board(discord, connect):
    await connect()
    return (await discord.slash(discord.ann, discord.channel, "hanoi")).message


@pytest.fixture
def classic_board(discord, board):
    """The same board as release 52b6b2c posted it."""
    rows = [part for part in board.parts if part["type"] == ROW]
    discord.messages[board.id] = replace(board, flags=0, content=board.text, components=rows)
    return discord.messages[board.id]


async def test_a_move_on_a_card_is_one_call(discord, board, monkeypatch):
    monkeypatch.setattr("bot.discord_ui.inbound.interactions.PATIENCE", 2.5)
    discord.requests.clear()
    moved = (await discord.click(discord.ann, board, "A→B")).message
    assert moved.id == board.id and moved.is_v2 and moved.files != board.files
    assert len(discord.requests) == 1


async def test_what_replaces_a_card_is_a_card(discord, board):
    page = await discord.click(discord.ann, board, custom_id=f"@{discord.ann.id}|mydata")
    assert page.message.id == board.id and page.message.is_v2
    assert not (await discord.slash(discord.ann, discord.channel, "mydata")).message.is_v2


@pytest.mark.parametrize("takes_uploads", [True, False])
async def test_a_classic_board_becomes_a_card_when_tapped(discord, classic_board, takes_uploads):
    discord.takes_uploads_in_conversions = takes_uploads
    tap = await discord.click(discord.ann, classic_board, "A→B")
    await discord.until(lambda: tap.message.files)
    [board] = discord.history(discord.channel)
    assert board.is_v2 and board.files != classic_board.files and "Attach Files" not in board.text
    assert "2 moves" in (await discord.click(discord.ann, board, "A→C")).message.text


async def test_a_classic_board_that_cannot_be_converted_is_followed_by_a_new_one(discord, classic_board):
    discord.fail("PATCH", "@original", 400, times=2, code=50035)
    await discord.click(discord.ann, classic_board, "A→B")
    old, new = discord.history(discord.channel)
    assert old == classic_board and new.is_v2 and new.files
    assert "2 moves" in (await discord.click(discord.ann, new, "A→C")).message.text


@pytest.mark.parametrize("takes_uploads", [True, False])
async def test_a_card_as_a_follow_up_gets_its_picture(discord, board, monkeypatch, takes_uploads):
    monkeypatch.setattr("bot.discord_ui.inbound.interactions.PATIENCE", 0)
    discord.takes_uploads_in_v2_follow_ups = takes_uploads
    tap = await discord.click(discord.ann, board, custom_id="|coins private:yes")
    [sent] = tap.followups
    await discord.until(lambda: discord.messages[sent.id].files)
    assert tap.kind == interactions.DEFER_UPDATE and sent.is_v2 and sent.ephemeral
    assert bool(sent.files) == takes_uploads and discord.messages[board.id] == board


@pytest.mark.parametrize("takes_uploads", [True, False])
@pytest.mark.parametrize("is_card", [True, False])
async def test_either_layout_replaces_a_progress_note(discord, connect, monkeypatch, is_card, takes_uploads):
    noted = asyncio.Event()

    async def slowly(host, request, name, options):
        request.progress = "Working."
        await noted.wait()
        return Reply.of(Text("Done"), PICTURE, card=is_card)

    monkeypatch.setattr(dispatch, "slashed", slowly)
    monkeypatch.setattr("bot.discord_ui.inbound.interactions.PATIENCE", 0)
    discord.takes_uploads_in_conversions = takes_uploads
    await connect()
    answer = await discord.slash(discord.ann, discord.dm(discord.ann), "hanoi")
    assert answer.message.text.startswith("Working.")
    noted.set()
    await discord.until(lambda: answer.message.files)
    assert answer.message.text == "Done" and answer.message.is_v2 == is_card and not answer.followups


async def test_a_form_may_be_answered_with_values(discord, board, monkeypatch):
    async def echo(host, request, control, values, fields):
        form = Form("Weigh", "|weigh", (Field("left", "Left"), Field("right", "Right")))
        return Reply.of(Text(str(fields)), form=form)

    monkeypatch.setattr(dispatch, "clicked", echo)
    opener = await discord.click(discord.ann, board, "A→B")
    answer = await discord.submit(discord.ann, opener, left=["1", "2"], right="3-4")
    assert answer.message.text == "{'left': '1,2', 'right': '3-4'}"


async def test_a_game_that_was_made_private_does_not_go_on_in_its_public_board(discord, connect):
    await connect()
    public = (await discord.slash(discord.ann, discord.channel, "hanoi")).message
    await discord.slash(discord.ann, discord.channel, "hanoi", private=True)
    moved = await discord.click(discord.ann, public, "A→C")
    assert moved.ephemeral and "1 move" in moved.message.text
    assert [message.text for message in discord.history(discord.channel)] == [public.text]
