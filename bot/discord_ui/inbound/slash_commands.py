"""The commands in the form that Discord registers, and the options in the form that it sends back."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

import discord

from bot.commands.catalogue import FAMILIES, TYPED
from bot.host.inputs.command import Command
from bot.host.inputs.options import Option, choice_name
from bot.store import Store
from puzzles.i18n import LANGUAGES, catalogue, names, speaking

_SUBCOMMAND = 1
_TYPES = {"text": 3, "long text": 3, "number": 4, "flag": 5, "player": 6, "channel": 7, "role": 8, "file": 11}
_IN_SERVERS = {"contexts": [0], "integration_types": [0]}
_ANYWHERE = {"contexts": [0, 1, 2], "integration_types": [0, 1]}  # Also when installed to a user's account.
_TEXT_CHANNELS = [0, 5]
_LOCALES = {code: code.replace("_", "-") for code in LANGUAGES if code != "en"}


def _named(name: str, about: str) -> dict[str, Any]:
    """A name and a description, in every language."""
    return {
        "name": name,
        "name_localizations": {locale: names(name)[code] for code, locale in _LOCALES.items()},
        "description": about,
        "description_localizations": {
            locale: catalogue(code).gettext(about) for code, locale in _LOCALES.items()
        },
    }


def _choice(value: str) -> dict[str, Any]:
    def name_in(code: str) -> str:
        with speaking(code):
            return choice_name(value)

    local_names = {locale: name_in(code) for code, locale in _LOCALES.items()}
    return {"name": name_in("en"), "name_localizations": local_names, "value": value}


def _option(option: Option) -> dict[str, Any]:
    payload = _named(option.name, option.about) | {"type": _TYPES[option.kind], "required": option.required}
    if option.choices and not option.like:  # Discord would refuse any other value.
        payload["choices"] = list(map(_choice, option.choices))
    if option.suggests or option.like or option.preview:
        payload["autocomplete"] = True
    if option.kind == "channel":
        payload["channel_types"] = _TEXT_CHANNELS
    return payload


def _command(command: Command) -> dict[str, Any]:
    options = [_option(option) for option in command.offered]
    return _named(command.name.split()[-1], command.about) | {"type": 1, "options": options}


def definitions() -> list[dict[str, Any]]:
    payloads = []
    for name in dict.fromkeys(command.family for command in TYPED.values()):
        family = [command for command in TYPED.values() if command.family == name]
        payload = _command(family[0])
        if family[0].name != name:
            payload |= _named(name, FAMILIES[name]) | {"options": list(map(_command, family))}
        restricted = is_restricted(family[0].name)
        if restricted:
            payload["default_member_permissions"] = discord.Permissions(manage_guild=True).value
        payloads.append(payload | (_IN_SERVERS if restricted else _ANYWHERE))
    return payloads


def is_restricted(name: str) -> bool:
    """Whether Discord itself checks who may run a command. It can restrict only a whole family."""
    command = TYPED.get(name)
    if command is None or not command.for_managers:
        return False
    return all(other.for_managers for other in TYPED.values() if other.family == command.family)


async def sync(client: discord.Client, store: Store, force: bool) -> None:
    """Register the commands, unless these very ones were registered last time."""
    assert client.application_id
    payloads: Any = definitions()
    note = f"commands:{client.application_id}"
    digest = hashlib.sha256(json.dumps(payloads).encode()).hexdigest()
    if force or await store.note(note) != digest:
        await client.http.bulk_upsert_global_commands(client.application_id, payloads)
        await store.set_note(note, digest)


def invocation(data: Mapping[str, Any]) -> tuple[str, dict[str, Any], str]:
    """An interaction's command, its options, and the option being typed (during autocomplete)."""
    name = data["name"]
    options = data.get("options", [])
    if options and options[0]["type"] == _SUBCOMMAND:
        [subcommand] = options
        name += f" {subcommand['name']}"
        options = subcommand.get("options", [])
    focused = next((option["name"] for option in options if option.get("focused")), "")
    return name, {option["name"]: _value_of(option) for option in options}, focused


def _value_of(option: Mapping[str, Any]) -> Any:
    """Discord sends ids as text."""
    is_id = option["type"] in (_TYPES["player"], _TYPES["channel"], _TYPES["role"])
    return int(option["value"]) if is_id and option["value"] else option["value"]
