"""The stand-in knows the rules of Components V2."""

import aiohttp
import pytest

from tests.standin import Discord, checks
from tests.standin.errors import Refusal
from tests.standin.model import V2
from tests.standin.test_checks import CALLBACK, POST, row

PNG = [("board.png", b"a picture")]


def words(content="Your move"):
    return {"type": 10, "content": content}


def gallery(name="board.png", **more):
    return {"type": 12, "items": [{"media": {"url": f"attachment://{name}"}, **more}]}


def card(*inside, **more):
    components = [{"type": 17, "components": list(inside)}]
    return {"flags": V2, "components": components, "allowed_mentions": {"parse": []}, **more}


SIX_FULL_ROWS = [row(*(letter + digit for digit in "12345")) for letter in "abcdef"]
BAD = {
    "components in all: length 41": (POST, card(*SIX_FULL_ROWS, *[words()] * 4)),
    "text in all: length 4001": (POST, card(words("x" * 2000), words("x" * 2001))),
    "is blank": (POST, card(words(" "))),
    "without the V2 flag": (POST, card(words(), flags=0)),
    "directly in a container": (POST, card(*card(words())["components"])),
    "'a' is repeated": (POST, card(row("a"), words(), row("a"))),
    "gallery alt text": (POST, card(gallery(description="a" * 1025))),
    "no accessory": (POST, card({"type": 9, "components": [words()]})),
    "other than an attachment": (POST, card({"type": 13, "file": {"url": "notes.txt"}})),
    "without allowed_mentions": (POST, card(words(), allowed_mentions=None)),
    "not on the deferral": (CALLBACK, {"type": 5, "data": {"flags": V2}}),
}


@pytest.mark.parametrize("expected", BAD)
def test_each_broken_limit_is_named(expected):
    [problem] = checks.request("POST", *BAD[expected])
    assert expected in problem


def test_a_card_at_the_limits_passes():
    full = card(words("x" * 2000), gallery(), words("x" * 2000), *SIX_FULL_ROWS)
    assert list(checks.request("POST", POST, full)) == []


def post(discord, body, files=()):
    return discord.post(discord.draft(discord.channel, discord.bot, body, files))


@pytest.mark.parametrize(
    ("body", "files", "expected"),
    [
        (card(words(), content="Hello"), [], "content or embeds"),
        (card(words(), embeds=[{"title": "Hello"}]), [], "content or embeds"),
        (card(words()), PNG, "nothing points at"),
        (card(gallery()), [], "not attached"),
    ],
)
async def test_a_card_is_judged_as_a_whole(discord, body, files, expected):
    with pytest.raises(Refusal) as refused:
        post(discord, body, files)
    assert expected in refused.value.problem


async def test_converting_needs_the_content_cleared_and_is_for_good(discord):
    classic = post(discord, {"content": "Before", "components": [row("a")]})
    with pytest.raises(Refusal):
        discord.edit(classic, card(words()), [])
    converted = discord.edit(classic, card(words("After"), gallery(), row("b"), content=None), PNG)
    assert (classic.is_v2, classic.text, classic.buttons) == (False, "Before", ["Go"])
    assert (converted.is_v2, converted.text, converted.buttons) == (True, "After", ["Go"])
    for going_back in ({"content": "Again"}, {"flags": 0}):
        with pytest.raises(Refusal):
            discord.edit(converted, going_back, [])


async def test_an_upload_can_be_refused_in_a_conversion_alone(discord):
    discord.takes_uploads_in_conversions = False
    classic = post(discord, {"content": "Before"})
    with pytest.raises(Refusal):
        discord.edit(classic, card(gallery(), content=None), PNG)
    converted = discord.edit(classic, card(words(), content=None), [])
    assert discord.edit(converted, card(gallery()), PNG).files == dict(PNG)


async def test_a_card_that_breaks_a_rule_is_refused_and_recorded():
    async with Discord() as discord:
        url = f"{discord.api_url}/channels/{discord.add_guild().channel.id}/messages"
        async with aiohttp.ClientSession(headers={"Authorization": f"Bot {discord.token}"}) as session:
            response = await session.post(url, json=card(words(), content="Hello"))
    [problem] = discord.problems
    assert response.status == 400 and "content or embeds" in problem
