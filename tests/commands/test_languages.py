import re
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from bot.commands.catalogue import TYPED
from bot.discord_ui.inbound.slash_commands import definitions
from bot.host.inputs.options import by_any_name
from puzzles.canvas import can_write
from puzzles.i18n import FOLDER, LANGUAGES, catalogue, names
from scripts.translations import template
from tests.command_line import objects

JAPANESE = re.compile("[ぁ-ヿ一-龥]")


def fields(text):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_no_translation_is_missing_or_malformed(code):
    translated, faults = read_po(BytesIO((FOLDER / f"{code}.po").read_bytes())), []
    wanted = [message for message in template() if message.id]
    for message in wanted:
        found = translated.get(message.id, message.context)
        source = message.id[-1] if message.pluralizable else message.id
        for text in (
            [""] if not found or found.fuzzy else found.string if found.pluralizable else [found.string]
        ):
            same_markup = all(text.count(mark) == source.count(mark) for mark in ("`", "**", "\n", "-# "))
            if not text or fields(text) != fields(source) or not same_markup:
                faults.append(source)
    assert faults == [] and len(translated) == len(wanted), (
        "run scripts/translations.py, and fill in the gaps"
    )
    assert can_write(catalogue(code).gettext("GOAL"))  # It is drawn in a picture.


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_translated_names_do_not_collide(code):
    found = by_any_name(tuple(TYPED))
    for name in TYPED:
        assert found[" ".join(names(word)[code] for word in name.split())] == name
    for command in TYPED.values():
        for words in ([o.name for o in command.offered], {c for o in command.offered for c in o.choices}):
            assert len({names(word)[code] for word in words}) == len(words), command.name


async def test_languages_go_by_their_names(admin):
    [skeleton] = [command for command in definitions() if command["name"] == "skeleton"]
    [words] = [option for option in skeleton["options"] if option["name"] == "words"]
    named = {
        choice["value"]: (choice["name"], choice["name_localizations"]["ja"]) for choice in words["choices"]
    }
    assert named["en"] == ("English", "英語") and named["ja"] == ("Japanese", "日本語")
    assert "`ja` Japanese" in (await admin("/setup language language:xx")).text


async def test_private_follows_the_player_and_public_the_server(ann, admin, host, wait):
    assert not JAPANESE.search((await ann("/hanoi", locale="ja", public_locale="en-US")).text)
    assert JAPANESE.search((await ann("/move BC", locale="ja", public_locale="en-US")).text)
    assert JAPANESE.search((await ann("/daily coins", locale="ja", public_locale="en-US")).text)
    await admin("/setup language ja")
    assert JAPANESE.search((await ann("/move AC", locale="en-GB")).text)
    assert not JAPANESE.search((await ann("/move AC", locale="fr")).text)
    await admin("/setup daily 6:00")
    await wait()
    assert JAPANESE.search(host.notifier.sent[0].reply.text)


async def test_commands_by_their_japanese_names(ann):
    def ja(word):
        return names(word)["ja"]

    reply = await ann(f"／{ja('coins')}　{ja('kind')}：{ja('either')}　１２")
    assert reply.game["view"].items() >= {"kind": "either", "coins": 12}.items()
    assert (await ann("/にせ金貨 15枚")).game["view"]["coins"] == 15
    assert "/setup daily" in (await ann(f"/{ja('help')} {ja('setup')}")).text


def test_the_terminal_follows_a_flag_or_the_system(monkeypatch):
    assert JAPANESE.search(objects("chat", "--lang", "ja", lines="/hanoi\n")[0]["text"])
    monkeypatch.setenv("LANGUAGE", "ja_JP.UTF-8")
    assert JAPANESE.search(objects("chat", lines="/hint\n")[0]["text"])


def test_japanese_has_no_western_spacing_or_brackets():
    word, mark = "[ぁ-ヿ一-龥]", "[。、：？！（）「」]"
    spacing = [f"{mark} (?![·×])", f"{word} {mark}", "[ぁ-ゖ] [`{]"]
    western = re.compile("|".join([*spacing, f"{word}[(),:]", f"[(),:] ?{word}"]))
    texts = [
        str(message.string) for message in read_po(BytesIO((FOLDER / "ja.po").read_bytes())) if message.id
    ]
    outside_code = [re.sub("`[^`]*`", "`", text.removeprefix("('").removesuffix("',)")) for text in texts]
    assert [text for text in outside_code if western.search(text)] == []


async def test_japanese_lists_and_sentences_are_joined_in_its_own_way(ann):
    for line in ("/board", "/hanio", "/hanoi level:x", "/coins kind:"):
        text = (await ann(line, locale="ja")).text
        assert JAPANESE.search(text) and not re.search("[。？] |, ", text), text
