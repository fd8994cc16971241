"""Who sees a reply, and how each front end writes it."""

import asyncio
import re

import pytest

from bot.commands import dispatch
from bot.host.messages import TERMINAL, Audience
from bot.host.replies.blocks import Heading, Note, Table, Text
from bot.host.replies.spans import Bold
from bot.terminal.display import shown
from tests.players import Player, refusal

JAPANESE = re.compile("[ぁ-ヿ一-龥]")
EXCLUDED, ALLOWED = 10, 77


@pytest.fixture
async def with_one_public_channel(admin):
    await admin(f"/setup channels <#{ALLOWED}>")


async def test_review_is_private_where_play_is(with_one_public_channel, ann):
    end = await ann.win(await ann("/hanoi"))
    assert (await ann.tap(end, "Review", channel=EXCLUDED)).private
    assert not (await ann.tap(end, "Review", channel=ALLOWED)).private


async def test_a_card_shown_in_private_can_still_be_shared(with_one_public_channel, ann):
    end = await ann.win(await ann("/daily hanoi"))
    hidden = await ann.tap(end, "Share", channel=EXCLUDED)
    assert hidden.private and "only you can see this card" in hidden.text
    public = await ann.tap(end, "Share", channel=ALLOWED)
    assert not public.private and "100/100" in public.text
    assert "shared this result already" in refusal(await ann.tap(end, "Share", channel=ALLOWED))


async def test_a_board_still_changes_in_place_where_play_is_private(with_one_public_channel, ann):
    moved = await ann.tap(await ann("/hanoi"), "A→C")
    assert moved.in_place and moved.game["moves"] == 1


async def test_the_audience_is_settled_before_a_file_is_fetched(host, ann):
    fetching, arrived = asyncio.Event(), asyncio.Event()

    async def fetch(name):
        fetching.set()
        await arrived.wait()
        return [b".A./.#./... CAT COW TEN WON"]

    request = ann.request(fetch=fetch, locale="en-US", public_locale="ja")
    answering = asyncio.create_task(dispatch.typed(host, request, "/skeleton file:slow.txt"))
    await fetching.wait()
    assert request.audience == Audience(private=False, language="ja")
    arrived.set()
    assert not (await answering).private


@pytest.mark.parametrize(
    "line",
    [
        "/hanoi",
        "/together",
        "/race",
        "/temple",
        "/stats",
        "/leaderboard",
        "/daily",
        "/help",
        "/learn coins",
        "/mydata",
    ],
)
@pytest.mark.parametrize(("own", "servers"), [("ja", "en-US"), ("en-US", "ja")])
async def test_a_reply_is_in_its_audiences_language(ann, line, own, servers):
    reply = await ann(line, locale=own, public_locale=servers)
    expected = own if reply.private else servers
    assert reply.ok and bool(JAPANESE.search(reply.text + str(reply.controls))) == (expected == "ja")


async def test_anothers_page_comes_in_private_and_in_ones_own_language(ann, bob):
    theirs = await ann("/leaderboard")
    mine = await bob.tap(theirs, "Which leaderboard", "board:streak", locale="ja", public_locale="en-US")
    assert mine.private and not mine.in_place and JAPANESE.search(mine.text)


TOUR = [
    *("/hanoi", "/skeleton", "/coins", "/resign sure:yes", "/review"),
    *("/daily", "/daily hanoi", "/resign", "/review"),
    *("/temple", "/temple AB", "/temple AC", "/race", "/together", "/learn", "/learn hanoi", "/stats"),
    *("/leaderboard", "/solutions today", "/mydata", "/mydata erase", "/help", "/help coins", "/nonsense"),
]


async def test_the_terminal_shows_no_markup_and_asks_for_no_tap(host):
    player = Player(host, "Ann", space=TERMINAL)
    for line in TOUR:
        text = shown(await player(line)).plain
        assert text and not re.search(r"(?i)\btap\b|choose a slot|\*\*|`|^-# |<[@#t]", text, re.MULTILINE), (
            line
        )


def plain_words(rich):
    match rich:
        case str():
            yield rich
        case tuple() | list():
            for part in rich:
                yield from plain_words(part)
        case Bold(content) | Text(content) | Note(content):
            yield from plain_words(content)
        case Heading(title, details):
            yield from plain_words([title, *details])
        case Table(rows):
            yield from plain_words([row.cells for row in rows])


@pytest.mark.parametrize("locale", ["en-US", "ja"])
async def test_no_feature_writes_discords_syntax_itself(admin, locale):
    for line in [*TOUR, "/setup daily 9am role:<@&5>", "/setup bar <@5> sure:yes reason:why", "/setup log"]:
        words = "".join(plain_words((await admin(line, locale=locale)).blocks))
        assert not re.search(r"\*\*|`|-# |<[@#t]", words), line
