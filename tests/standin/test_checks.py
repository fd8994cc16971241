"""An empty `discord.problems` means something only if the stand-in does notice bad requests."""

import aiohttp
import pytest

from tests.standin import Discord, checks, schema

POST = "/channels/{channel_id}/messages"
CALLBACK = "/interactions/{interaction_id}/{interaction_token}/callback"
SYNC = "/applications/{application_id}/commands"


def text(content="Your move", **more):
    return {"content": content, "allowed_mentions": {"parse": []}, **more}


def row(*ids, style=1):
    return {
        "type": 1,
        "components": [{"type": 2, "style": style, "label": "Go", "custom_id": i} for i in ids],
    }


def modal(title="Answer", **field):
    label = {"type": 18, "label": "Word", "component": {"type": 4, "style": 1, "custom_id": "word", **field}}
    return {"type": 9, "data": {"title": title, "custom_id": "answer", "components": [label]}}


def option(name, **more):
    return {"type": 3, "name": name, "description": "An option", **more}


def command(**more):
    return [{"name": "hanoi", "description": "Move the tower", **more}]


LONG_CHOICES = [{"name": "n" * 100, "value": f"{n:0100}"} for n in range(25)]
BAD = {
    "content: length 2001": (POST, text("x" * 2001)),
    "is empty": (POST, text(" ")),
    "without allowed_mentions": (POST, {"content": "Hello"}),
    "parses everyone": (POST, text(allowed_mentions={"parse": ["everyone"]})),
    "nonce": (POST, text(nonce="n" * 26)),
    "rows: length 6": (POST, text(components=[row(i) for i in "abcdef"])),
    "row: length 6": (POST, text(components=[row(*"abcdef")])),
    "'a' is repeated": (POST, text(components=[row("a"), row("a")])),
    "custom_id: length 101": (CALLBACK, {"type": 7, "data": text(components=[row("a" * 101)])}),
    "alt text": (POST, text(attachments=[{"id": 0, "description": "a" * 1025}])),
    "modal title": (CALLBACK, modal("t" * 46)),
    "text input placeholder": (CALLBACK, modal(placeholder="p" * 101)),
    "choices: length 26": (CALLBACK, {"type": 8, "data": {"choices": [{"name": "a", "value": 1}] * 26}}),
    "lower-case": (SYNC, command(name_localizations={"de": "Türme"})),
    "unknown locale": (SYNC, command(description_localizations={"jp": "塔"})),
    "required option after": (SYNC, command(options=[option("a"), option("b", required=True)])),
    "exceed 8000": (SYNC, command(options=[option(name, choices=LONG_CHOICES) for name in "ab"])),
}


@pytest.mark.parametrize("expected", BAD)
def test_each_broken_limit_is_named(expected):
    [problem] = checks.request("POST", *BAD[expected])
    assert expected in problem


def test_bodies_at_the_limits_pass():
    full = text("x" * 2000, nonce="n" * 25, components=[row(*(r + c for c in "12345")) for r in "abcde"])
    for route, body in [(POST, full), (CALLBACK, modal("t" * 45)), (SYNC, command(options=[option("a")]))]:
        assert list(checks.request("POST", route, body)) == []


async def post(discord, body, path="messages"):
    url = f"{discord.api_url}/channels/{discord.add_guild().channel.id}/{path}"
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {discord.token}"}) as session:
        await session.post(url, json=body)


async def test_bad_bodies_and_unknown_routes_are_recorded():
    async with Discord() as discord:
        await post(discord, {"content": "Hello"})
        await post(discord, {}, path="nowhere")
    assert [problem.split(": ")[1] for problem in discord.problems] == [
        "content without allowed_mentions",
        "unknown route",
    ]


async def test_the_schema_catches_what_the_rules_do_not():
    if schema.from_environment() is None:
        pytest.skip("PUZZLEHOST_TEST_DATA does not name a folder holding discord-openapi.json")
    async with Discord() as discord:
        await post(discord, text(components=[row("a")]))
        assert discord.problems == []
        await post(discord, text(components=[row("a", style=99)]))
    [problem] = discord.problems
    assert "schema: $.components[0].components[0]" in problem
    assert discord.schema_checked == 2
