"""Placing, submitting and asking for hints, as played."""

import re
from itertools import combinations

import pytest

from bot.commands import dispatch
from puzzles.controls import Choice, paged
from puzzles.skeleton.rules.state import answer_of
from tests import oracles
from tests.puzzles.skeleton.sheets import generated, pasted


@pytest.fixture
def sheet():
    return generated("medium", "en", 0)


@pytest.fixture
def answer(sheet):
    return answer_of(sheet)


@pytest.fixture
async def start(ann, sheet):
    """Ann's first board of that puzzle."""
    return await ann(pasted(sheet))


def lookalikes(answer):
    """Two slots of one length."""
    return next(
        (one, other) for one, other in combinations(answer, 2) if len(answer[one]) == len(answer[other])
    )


async def place_all_across(player, answer):
    """The last reply, and the words that are left for the slots down."""
    down = {}
    for slot, word in answer.items():
        if slot.endswith("a"):
            reply = await player(f"/place {word} {slot}")
        else:
            down[slot] = word
    assert down
    return reply, down


async def test_right_words_lock_in_until_it_is_solved(ann):
    reply = await ann("/skeleton level:medium")
    for slot, word in oracles.placements(reply.game["view"]).items():
        reply = await ann(f"/place {word.lower()} {slot}")
        assert f"✅ {word} is {slot}." in reply.text
    assert (reply.game["status"], reply.game["points"]) == ("won", 100)


async def test_a_wrong_word_is_one_mistake_however_often_it_is_tried(ann, start, answer):
    slot, other = lookalikes(answer)
    wrong = await ann(f"/place {answer[other]} {slot}")
    assert wrong.ok and f"is not {slot}: −15" in wrong.text
    assert wrong.game["view"] == start.game["view"] | {"mistakes": 1}
    again = await ann(f"/place {answer[other]} {slot}")
    assert not again.ok and "already, and it was wrong" in again.text
    assert (await ann.win(wrong)).game["points"] == 85


async def test_what_visibly_cannot_fit_costs_nothing(ann, start, answer):
    filled, empty = lookalikes(answer)
    other_length = next(word for word in answer.values() if len(word) != len(answer[filled]))
    await ann(f"/place {answer[filled]} {filled}")
    refused = {
        f"{answer[empty]} {filled}": "already holds",
        f"{answer[filled]} {empty}": "is already in",
        f"{other_length} {empty}": "cells",
        f"{answer[empty]}X {empty}": "Did you mean",
        f"{answer[empty]} 99a": "no slot 99a",
        answer[empty]: "one word and one slot",
    }
    for line, cause in refused.items():
        reply = await ann(f"/place {line}")
        assert not reply.ok and cause in reply.text, line
    assert (await ann.win(reply)).game["points"] == 100


async def test_a_clash_with_a_crossing_letter_costs_nothing(ann, start, answer):
    reply, down = await place_all_across(ann, answer)
    view = reply.game["view"]
    clashes = []
    for slot in down:
        at = view["slots"][slot]
        pattern = "".join(view["frame"][at["row"] + step][at["column"]] for step in range(at["length"]))
        same_length = [word for word in down.values() if len(word) == len(pattern)]
        clashes += [(word, slot) for word in same_length if not re.fullmatch(pattern, word)]
    assert clashes
    for word, slot in clashes:
        reply = await ann(f"/place {word} {slot}")
        assert not reply.ok and "does not fit" in reply.text
        assert reply.game["view"]["mistakes"] == 0


@pytest.mark.parametrize("form", ["slashes", "lines", "spaced", "list"])
async def test_submit_takes_rows_or_placements(ann, start, sheet, answer, form):
    grid = sheet.solution
    text = {
        "slashes": "/".join(grid),
        "lines": "\r\n".join(grid).lower(),
        "spaced": "\n".join(" ".join(row.replace("#", "_")) for row in grid),
        "list": ", ".join(f"{slot}: {word}" for slot, word in answer.items()),
    }[form]
    assert (await ann(f"/submit {text}")).game["points"] == 100


async def test_a_wrong_answer_counts_without_saying_where(ann, start, answer):
    one, other = lookalikes(answer)
    swapped = answer | {one: answer[other], other: answer[one]}
    reply = await ann("/submit " + " ".join(f"{word} {slot}" for slot, word in swapped.items()))
    assert reply.game["view"] == start.game["view"] | {"mistakes": 1}
    assert "not the solution" in reply.text
    assert not re.search(rf"\b({one}|{other})\b", reply.text)

    partial = await ann(f"/submit {one} {answer[one]}")
    assert not partial.ok and "needs every slot" in partial.text
    assert partial.game["view"]["mistakes"] == 1


async def test_hints_alone_finish_a_hard_grid(ann):
    reply = await ann("/skeleton level:hard")
    for _word in reply.game["view"]["words"]:
        reason = await ann("/hint")
        assert "💡" in reason.text and "It is" not in reason.text
        in_full = await ann("/hint")
        reply = await ann(re.search("💡.*`(/place .*?)`", in_full.text, re.DOTALL)[1])
    assert (reply.game["status"], reply.game["view"]["mistakes"]) == ("won", 0)


def test_a_long_menu_turns_its_pages_and_wraps():
    choices = [Choice(str(n), str(n)) for n in range(60)]
    seen = []
    picked = ""
    for _page in range(4):
        *shown, more = paged(choices, picked)
        seen += shown
        picked = more.value
    assert seen == choices + choices[:24]
    assert choices[59] in paged(choices, "59")


async def test_a_suggestions_label_is_as_good_as_its_value(host, ann, sheet):
    async def suggested(command, option, **given):
        return await dispatch.suggest(host, ann.request(), command, option, given)

    await ann(pasted(sheet) + " pencil:yes")
    [slot, *_others] = await suggested("place", "slot")
    assert slot.label != slot.value and slot in await suggested("place", "slot", slot=slot.label)
    words = await suggested("place", "word", slot=slot.label)
    assert words == await suggested("place", "word", slot=slot.value)
    placed = await dispatch.slashed(
        host, ann.request(), "place", {"word": words[0].label, "slot": slot.label}
    )
    assert placed.ok

    [filled, *_others] = await suggested("erase", "slot", slot=slot.value)
    assert words[0].value in filled.label
    assert (await dispatch.slashed(host, ann.request(), "erase", {"slot": filled.label})).ok
    assert all(zone.label == zone.value for zone in await suggested("setup daily", "zone", zone="o"))
