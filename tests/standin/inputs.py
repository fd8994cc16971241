"""What Discord's app makes of a person's input: the `data` of each kind of interaction.

Input that the app could not produce raises LookupError, because the mistake is the test's.
"""

from . import payloads
from .model import BUTTON, label_of

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, NUMBER, ATTACHMENT = *range(1, 9), 10, 11
PLAIN = {STRING: str, INTEGER: int, BOOLEAN: bool, NUMBER: float}
STRING_SELECT, LABEL = 3, 18


def pick(choices, name, what):
    if name not in choices:
        raise LookupError(f"no {what} {name!r} among {list(choices)}")
    return choices[name]


def by_name(definitions):
    return {definition["name"]: definition for definition in definitions or []}


def command(discord, name, values, focused=None):
    """`name` is "command", "command sub" or "command group sub"; `focused` makes it an autocomplete."""
    first, *rest = name.split()
    definition = pick(by_name(discord.commands), first, "command")
    data = level = {"id": definition["id"], "name": first, "type": 1}
    for word in rest:
        definition = pick(by_name(definition.get("options")), word, "subcommand")
        level["options"] = [{"name": word, "type": definition["type"]}]
        level = level["options"][0]

    options = by_name(definition.get("options"))
    for key, option in options.items():
        if option["type"] in (SUBCOMMAND, GROUP):
            raise LookupError(f"/{name} needs one of the subcommands {list(options)}")
        if option.get("required") and key not in values and not focused:
            raise LookupError(f"/{name} needs the option {key!r}")

    resolved = {}
    level["options"] = []
    for key, value in values.items():
        kind = pick(options, key, "option")["type"]
        if key == focused:
            if not options[key].get("autocomplete"):
                raise LookupError(f"the option {key!r} has no autocomplete")
            entry = {"value": str(value), "focused": True}
        elif kind in PLAIN:
            entry = {"value": PLAIN[kind](value)}
        else:
            entry = {"value": resolve(discord, kind, value, resolved)}
        level["options"].append({"name": key, "type": kind, **entry})
    return data | {"resolved": resolved} if resolved else data


def resolve(discord, kind, value, resolved):
    """Describe a user, channel, role or (name, bytes) attachment in `resolved`, and return its id."""
    if kind == ATTACHMENT:
        value = discord.upload(*value)
        found = {"attachments": payloads.attachment(value)}
    elif kind == CHANNEL:
        found = {"channels": payloads.channel(value, discord.bot) | {"permissions": "3072"}}
    elif kind == ROLE:
        found = {"roles": payloads.role(value)}
    else:
        member = payloads.member(value)
        found = {"users": member.pop("user"), "members": member}
    for table, description in found.items():
        resolved.setdefault(table, {})[str(value.id)] = description
    return str(value.id)


def click(message, label, custom_id):
    """A label must be on an enabled button; a custom id is sent whether or not the message has it."""
    if custom_id is None:
        enabled = [each for each in message.controls if each["type"] == BUTTON and not each.get("disabled")]
        custom_id = pick({label_of(each): each for each in enabled}, label, "enabled button")["custom_id"]
    return {"component_type": BUTTON, "custom_id": custom_id}


def select(message, name, values):
    """`name` is a placeholder or custom id; each of `values` is an option's value or else its label."""
    menus = [each for each in message.controls if each["type"] == STRING_SELECT and not each.get("disabled")]
    names = {menu.get(key): menu for menu in menus for key in ("placeholder", "custom_id")}
    menu = pick(names, name, "enabled select")
    options = {option[key]: option["value"] for key in ("label", "value") for option in menu["options"]}
    picked = [pick(options, value, "option") for value in ([values] if isinstance(values, str) else values)]
    return {"component_type": STRING_SELECT, "custom_id": menu["custom_id"], "values": picked}


def answer_to(field, given):
    """A select's answer is a list, and comes under another key than a text."""
    key = "values" if isinstance(given, list) else "value"
    return {"type": field["type"], "custom_id": field["custom_id"], key: given}


def submission(modal, fields):
    """`fields` are keyed by custom id. An input that is left out keeps its prefilled text."""
    inputs = {label["component"]["custom_id"]: label["component"] for label in modal["components"]}
    for key in fields:
        pick(inputs, key, "text input")
    filled = [answer_to(field, fields.get(key, field.get("value") or "")) for key, field in inputs.items()]
    return {"custom_id": modal["custom_id"], "components": [{"type": LABEL, "component": f} for f in filled]}
