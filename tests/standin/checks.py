"""Discord's documented limits, and this bot's own rule against pings. Each check yields what is wrong."""

import re

from . import layouts
from .inputs import GROUP, LABEL, SUBCOMMAND
from .interactions import CHOICES, DEFER_REPLY, DEFER_UPDATE, MODAL, REPLY, UPDATE
from .limits import distinct, size
from .model import ROW, V2

TEXT_INPUT = 4
MIB = 1 << 20
NAME = re.compile(r"[-_'\w\u0900-\u097f\u0e00-\u0e7f]{1,32}")
LOCALES = re.compile(
    "id|da|de|en-GB|en-US|es-ES|es-419|fr|hr|it|lt|hu|nl|no|pl|pt-BR|ro|fi|sv-SE|vi|tr|cs|el|bg|ru|uk|hi|th"
    "|zh-CN|ja|zh-TW|ko"
)


def request(method, route, body, files=()):
    if route.endswith("/commands"):
        yield from commands(body)
    elif route.endswith("/callback"):
        yield from callback(body, files)
    elif route == "/users/@me/channels":
        yield from size("recipient id", str(body.get("recipient_id", "")), 1, 20)
    elif route.endswith("/roles"):
        yield from size("role name", body.get("name"), 1, 100)
    elif route.endswith("/threads"):
        yield from size("thread name", body.get("name"), 1, 100)
    else:
        yield from message(body, files, new=method == "POST")


def callback(body, files):
    kind, data = body.get("type"), body.get("data") or {}
    if kind in (REPLY, UPDATE):
        yield from message(data, files, new=kind == REPLY)
    elif kind in (DEFER_REPLY, DEFER_UPDATE) and is_v2(data):
        yield "the V2 flag belongs on the edit, not on the deferral"
    elif kind == MODAL:
        yield from modal(data)
    elif kind == CHOICES:
        yield from choices(data.get("choices") or [])


def is_v2(body):
    return bool((body.get("flags") or 0) & V2)


def message(body, files, new):
    content = body.get("content") or ""
    yield from size("content", content, 0, 2000)
    if new and not (content.strip() or files or body.get("embeds") or body.get("components")):
        yield "the message is empty"
    if (content or is_v2(body)) and body.get("allowed_mentions") is None:
        yield "content without allowed_mentions"
    for kind in (body.get("allowed_mentions") or {}).get("parse") or []:
        if kind in ("everyone", "users"):
            yield f"allowed_mentions parses {kind}"
    yield from size("nonce", str(body.get("nonce", "")), 0, 25)
    layout = layouts.v2 if is_v2(body) else layouts.classic
    yield from layout(body.get("components") or [])
    yield from embeds(body.get("embeds") or [])
    yield from uploads(body.get("attachments") or [], files)


def uploads(attachments, files):
    yield from size("files", max(files, attachments, key=len), 0, 10)
    for attachment in attachments:
        yield from size("alt text", attachment.get("description"), 0, 1024)
    for name, data in files:
        yield from size(f"file {name}", data, 0, 10 * MIB)
    if sum(len(data) for _, data in files) > 25 * MIB:
        yield "the files exceed 25 MiB in all"


def embeds(cards):
    yield from size("embeds", cards, 0, 10)
    texts = []
    for card in cards:
        yield from size("embed fields", card.get("fields"), 0, 25)
        texts += [("title", card.get("title"), 256), ("description", card.get("description"), 4096)]
        texts += [("footer", card.get("footer", {}).get("text"), 2048)]
        texts += [("author", card.get("author", {}).get("name"), 256)]
        for field in card.get("fields") or []:
            texts += [("field name", field["name"], 256), ("field value", field["value"], 1024)]
    for what, text, most in texts:
        yield from size(f"embed {what}", text, 0, most)
    yield from size("embed text in all", "".join(text or "" for _, text, _ in texts), 0, 6000)


def modal(data):
    yield from size("modal title", data.get("title"), 1, 45)
    yield from size("custom_id", data.get("custom_id"), 1, 100)
    yield from size("modal components", data.get("components"), 1, 5)
    ids = []
    for label in data.get("components") or []:
        if label["type"] == ROW:
            yield "a modal input is not wrapped in a Label"
        if label["type"] != LABEL:
            continue
        field = label["component"]
        ids.append(field.get("custom_id"))
        yield from size("modal label", label.get("label"), 1, 45)
        yield from size("modal label description", label.get("description"), 0, 100)
        if field.get("disabled"):
            yield "a modal input is disabled"
        yield from text_input(field) if field["type"] == TEXT_INPUT else layouts.select(field)
    yield from distinct("custom_id", ids)


def text_input(field):
    most = field.get("max_length") or 4000
    if not (field.get("min_length") or 0) <= most <= 4000:
        yield "a text input's min_length and max_length are not in order within 0-4000"
    yield from size("custom_id", field.get("custom_id"), 1, 100)
    yield from size("text input value", field.get("value"), 0, most)
    yield from size("text input placeholder", field.get("placeholder"), 0, 100)


def choices(offered):
    yield from size("choices", offered, 0, 25)
    for choice in offered:
        for name in versions(choice, "name"):
            yield from size("choice name", name, 1, 100)
        yield from size("choice value", str(choice["value"]), 0, 100)
        yield from locales(choice)


def commands(body):
    yield from size("commands", body, 0, 100)
    yield from distinct("command name", [command["name"] for command in body])
    for command in body:
        for problem in definition(command, below=(SUBCOMMAND, GROUP)):
            yield f"/{command['name']}: {problem}"
        if characters(command) > 8000:
            yield f"/{command['name']}: {characters(command)} characters in all exceed 8000"


def definition(node, below):
    """A command, group, subcommand or option. `below` says which of the nesting kinds it may hold."""
    for name in versions(node, "name"):
        if not NAME.fullmatch(name) or name != name.lower():
            yield f"the name {name!r} is not 1-32 lower-case characters without spaces"
    for description in versions(node, "description"):
        yield from size(f"description of {node['name']}", description, 1, 100)
    yield from locales(node)
    yield from choices(node.get("choices") or [])
    if node.get("choices") and node.get("autocomplete"):
        yield f"{node['name']} has both choices and autocomplete"

    options = node.get("options") or []
    yield from size(f"options of {node['name']}", options, 0, 25)
    yield from distinct("option name", [option["name"] for option in options])
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        yield f"{node['name']} has a required option after an optional one"
    if len({option["type"] in (SUBCOMMAND, GROUP) for option in options}) > 1:
        yield f"{node['name']} mixes subcommands with options"
    for option in options:
        if option["type"] in (SUBCOMMAND, GROUP) and option["type"] not in below:
            yield f"{option['name']} is nested too deeply"
        yield from definition(option, below=(SUBCOMMAND,) if option["type"] == GROUP else ())


def versions(node, key):
    """A text and all its translations."""
    return [node.get(key) or "", *(node.get(f"{key}_localizations") or {}).values()]


def locales(node):
    for key in ("name_localizations", "description_localizations"):
        for locale in node.get(key) or {}:
            if not LOCALES.fullmatch(locale):
                yield f"unknown locale {locale!r}"


def characters(node):
    """What counts towards a command's 8000: names, descriptions and values, each in its longest version."""
    own = sum(max(map(len, versions(node, key))) for key in ("name", "description"))
    children = (node.get("options") or []) + (node.get("choices") or [])
    return own + len(str(node.get("value", ""))) + sum(map(characters, children))
