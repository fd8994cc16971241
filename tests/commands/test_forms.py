"""Every field of every form has an example, and its default where there is one."""

import pytest

from bot.commands import dispatch
from bot.discord_ui.rendering.modals import modal
from puzzles.registry import PUZZLES


async def form(player, line):
    reply = await dispatch.clicked(player.host, player.request(), f"|form {line}")
    assert reply.form, reply.text
    return reply.form


def examples(opened):
    return {field.name: field.example.removeprefix("For example: ") for field in opened.fields}


@pytest.mark.parametrize("puzzle", PUZZLES)
async def test_the_forms_of_a_puzzle_have_examples(ann, puzzle):
    await ann(f"/{puzzle} easy")
    for verb in PUZZLES[puzzle].verbs:
        assert all(examples(await form(ann, verb.name)).values()), verb.name
    compose = await form(ann, f"compose puzzle:{puzzle}")
    assert examples(compose) == {"title": "My first", "paste": PUZZLES[puzzle].guide.example}


async def test_the_managers_forms_have_examples(admin, ann):
    await ann("/author submit hanoi title:Detour paste:ABCA to CABB")
    await admin("/contest create name:Cup start:in 2h rounds:hanoi easy")
    forms = [await form(admin, line) for line in ("timetable", "wordlist", "turndown number:1")]
    for opened in (*forms, (await admin("/contest edit")).form):
        boxes = [label["component"] for label in modal(opened).to_components()]
        assert boxes and all(box["placeholder"] for box in boxes), opened.title


async def test_a_contest_can_be_made_from_the_defaults_and_examples(host, admin):
    opened = (await admin("/contest create")).form
    assert [field.text for field in opened.fields] == ["", "now", "1d", "30", ""]
    answers = {field.name: field.text or examples(opened)[field.name] for field in opened.fields}
    assert (await dispatch.clicked(host, admin.request(), opened.action, fields=answers)).ok
