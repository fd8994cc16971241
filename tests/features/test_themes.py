"""Themed grids and dailies, and a server's own lists."""

import pytest

from bot.discord_ui.inbound import slash_commands
from bot.features.themes import word_lists
from bot.features.themes.theme_setup import MOST_THEMES
from tests.players import Player, refusal

pytestmark = pytest.mark.both_databases

DAY = 86400
CHESS = """KING QUEEN ROOK BISHOP KNIGHT PAWN CHECK MATE CASTLE GAMBIT FORK PIN RANK FILE BOARD CLOCK DRAW MOVE
TEMPO SKEWER OPENING ENDGAME PIECE SQUARE WHITE BLACK RESIGN MASTER BLITZ TRAP ATTACK DEFEND CENTRE PROMOTE CAPTURE
TACTIC PLAYER RATING MATCH TRADE"""
ADD = f"/setup theme name:Chess paste:{CHESS}"


def share_of_chess(reply):
    words = reply.game["view"]["words"]
    return len(set(words) & set(CHESS.split())) / len(words)


async def test_a_servers_own_theme_is_for_that_server(host, admin, ann):
    assert "Manage Server" in refusal(await ann(ADD))
    assert "40 words" in (await admin(ADD)).text
    assert share_of_chess(await ann("/skeleton theme:CHESS")) >= 1 / 3
    assert "chess" in refusal(await Player(host, "Ann", space=77)("/skeleton theme:chess"))


@pytest.mark.parametrize("typed", ["theme:animals medium", "medium theme:Animals", "theme:動物 level:medium"])
async def test_a_built_in_theme_is_named_as_people_type_it(ann, typed):
    reply = await ann(f"/skeleton {typed}")
    assert "Theme: animals" in reply.text and "medium" in reply.text.lower()


def test_discord_suggests_themes_and_lets_any_name_through():
    [command] = [each for each in slash_commands.definitions() if each["name"] == "skeleton"]
    [option] = [each for each in command["options"] if each["name"] == "theme"]
    assert option["autocomplete"] and "choices" not in option


async def test_what_cannot_have_a_theme(ann):
    assert "BN square" in refusal(await ann("/skeleton habanero theme:sea"))
    assert "digits" in refusal(await ann("/skeleton words:digits theme:sea"))
    assert "animals" in refusal(await ann("/skeleton theme:aminals"))


async def test_dailies_follow_the_theme_until_it_is_removed(admin, ann, clock):
    await admin(ADD)
    assert "theme: `chess`" in (await admin("/setup daily theme:chess")).text
    assert share_of_chess(await ann("/daily skeleton")) >= 1 / 3
    await admin.tap(await admin("/setup theme name:chess remove:yes"), "Yes")
    assert "theme" not in (await admin("/setup status")).text
    clock.advance(DAY)
    assert share_of_chess(await ann("/daily skeleton")) < 1 / 3


async def test_rotating_gives_another_theme_each_day(admin, ann, clock):
    await admin("/setup daily theme:rotating")
    seen = set()
    for _day in range(3):
        seen.add((await ann.stored(await ann("/daily skeleton")))["theme"])
        clock.advance(DAY)
    assert len(seen - {""}) == 3


async def test_a_theme_that_gives_no_grid_holds_up_no_daily(host, admin, ann):
    await word_lists.save(host.store, ann.space, "tiny", ("QQQ",))
    await admin("/setup daily theme:tiny")
    assert (await ann("/daily skeleton")).ok


async def test_refusals(host, admin):
    assert "animals" in refusal(await admin("/setup daily theme:chess"))
    assert "taken" in refusal(await admin(ADD.replace("Chess", "animals")))
    assert "up to 24" in refusal(await admin(ADD.replace("Chess", "@everyone")))
    assert "no theme" in refusal(await admin("/setup theme name:chess remove:yes"))
    assert not (await admin("/setup theme name:chess paste:KING QUEEN")).ok
    for number in range(MOST_THEMES):
        assert (await admin(ADD.replace("Chess", f"chess{number}"))).ok
    assert "Remove one" in refusal(await admin(ADD))
