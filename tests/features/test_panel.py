"""`/setup status`, worked by its controls."""

import pytest

from bot.commands import dispatch
from bot.features.servers import settings
from puzzles.controls import Menu
from tests.players import SERVER, find_control, labels, refusal

pytestmark = pytest.mark.both_databases


async def page(admin, name):
    return await admin.tap(await admin("/setup status"), "Change a setting", f"page:{name}")


async def stored(host):
    return await settings.get(host.store.read, SERVER)


@pytest.mark.parametrize("locale", ["en", "ja"])
async def test_the_form_turns_posts_on_and_opens_as_they_stand(host, admin, locale):
    opened = await admin.tap(await admin("/setup status"), "Turn posts on")
    assert [field.text for field in opened.form.fields] == ["09:00", "UTC", "Every day"]
    answers = {"time": "7pm", "zone": "Tokyo", "days": "weekends"}
    panel = await dispatch.clicked(host, admin.request(), opened.form.action, fields=answers)
    server = await stored(host)
    assert (server.posting, server.post_time, server.zone, server.weekdays) == (
        1,
        "19:00",
        "Asia/Tokyo",
        "56",
    )

    form = (await admin.tap(panel, "Time and days", locale=locale)).form
    untouched = {field.name: field.text for field in form.fields}
    assert (await dispatch.clicked(host, admin.request(), form.action, fields=untouched)).ok
    assert await stored(host) == server


@pytest.mark.parametrize(
    ("name", "menu", "values", "shown"),
    [
        ("puzzles", "Puzzles", ["coins", "dance", "rotating"], "in turn: Coins · Column Dance"),
        ("level", "Level", ["level:hard"], "Level: **hard**"),
        ("words", "Word list", ["words:ja"], "Words: **Japanese**"),
        ("words", "Theme", ["theme:sea"], "theme: `sea`"),
        ("language", "Language", ["language:ja"], "Public messages: **Japanese**"),
        ("scoring", "Scoring", ["rule:relaxed"], "Scoring: **relaxed**"),
    ],
)
async def test_a_menu_changes_its_setting(sent, admin, bob, name, menu, values, shown):
    before = await page(admin, name)
    assert "Manage Server" in refusal(await bob.tap(before, menu, *values))
    panel = await admin.tap(before, menu, *values, locale="en")
    assert panel.in_place and panel.text.startswith("✅") and shown in panel.text
    admin.traits["locale"] = "en"
    picked = [choice.value for choice in find_control(await page(admin, name), menu).choices if choice.picked]
    assert picked == values


async def test_buttons_move_the_posts_and_name_the_public_channels(host, sent, admin):
    admin.traits["channel"] = 77
    await admin.tap(await page(admin, "posts"), "Post here")
    await admin.tap(await page(admin, "posts"), "Ping nobody")
    await admin.tap(await page(admin, "channels"), "Only this channel")
    admin.traits |= {"channel": 79, "parent": 78}
    await admin.tap(await page(admin, "channels"), "Add this channel")
    server = await stored(host)
    assert (server.channel, server.role, server.public_channels) == (77, 0, "77 78")
    await admin.tap(await page(admin, "channels"), "Remove this channel")
    assert (await stored(host)).public_channels == "77"
    await admin.tap(await page(admin, "channels"), "Any channel")
    panel = await admin.tap(await page(admin, "posts"), "Turn off")
    assert "any channel" in panel.text and "Turn posts on…" in labels(panel)


async def test_a_public_panel_never_comes_to_name_the_barred(admin, ann):
    await admin(f"/setup bar <@{ann.id}> sure:yes")
    await admin("/daily")
    question = await admin("/setup daily puzzles:coins", exposed=True)
    for public in (await admin.tap(question, "Yes"), await admin("/setup status", exposed=True)):
        assert str(ann.id) not in public.text
        [menu] = [row[0] for row in public.controls if isinstance(row[0], Menu)]
        assert not (await admin.tap(public, menu.placeholder, "page:moderation")).in_place


async def test_rotating_can_be_typed_in_japanese(host, admin):
    assert (await admin("/setup daily puzzles:日替わり theme:日替わり")).ok
    server = await stored(host)
    assert server.rotates and server.theme == "rotating"
    assert (await admin("/setup daily theme:なし sure:yes")).ok and not (await stored(host)).theme
