"""Request bodies against Discord's own OpenAPI document, which is kept outside the repository."""

import functools
import json
import os
from pathlib import Path

from jsonschema import Draft202012Validator, validators

IDS = ("id", "message_id", "channel_id", "guild_id", "recipient_id", "users", "roles")


def from_environment():
    """The schema in the folder that PUZZLEHOST_TEST_DATA names, or None if there is none."""
    folder = os.environ.get("PUZZLEHOST_TEST_DATA")
    path = Path(folder or "", "discord-openapi.json")
    return load(path) if folder and path.is_file() else None


@functools.cache
def load(path):
    return Schema(json.loads(path.read_bytes()))


class Schema:
    def __init__(self, document):
        self._document = document
        self._validators = {}
        self._accepted = set()  # Many bodies recur, such as the long list of commands.

    def problems(self, method, route, body):
        request = (method, route, json.dumps(body))
        if request in self._accepted:
            return []
        causes = [deepest(error) for error in self._validator(method, route).iter_errors(normalised(body))]
        if not causes:
            self._accepted.add(request)
        return [f"schema: {cause.json_path}: {cause.message[-200:]}" for cause in causes]

    def _validator(self, method, route):
        if (method, route) not in self._validators:
            operation = self._document["paths"][route][method.lower()]
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            self._validators[method, route] = Validator(self._inlined(schema))
        return self._validators[method, route]

    def _inlined(self, schema):
        """With each `$ref` replaced by what it names. Looking them up would take most of a check's time."""
        if isinstance(schema, list):
            return [self._inlined(item) for item in schema]
        if not isinstance(schema, dict):
            return schema
        inlined = {key: self._inlined(value) for key, value in schema.items() if key != "$ref"}
        if "$ref" in schema:
            named = self._document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
            inlined["allOf"] = [*inlined.get("allOf", []), self._inlined(named)]
        return inlined


def one_of(validator, alternatives, value, schema):
    """jsonschema's own `oneOf` lists every fault of every alternative, so it is asked only about a failure."""
    possible = [alternative for alternative in alternatives if not plainly_differs(alternative, value)]
    if sum(validator.evolve(schema=alternative).is_valid(value) for alternative in possible) != 1:
        yield from Draft202012Validator.VALIDATORS["oneOf"](validator, alternatives, value, schema)


def plainly_differs(schema, value):
    """Most alternatives are ruled out by one constant, or by a component's `type`."""
    if "const" in schema and value != schema["const"]:
        return True
    types = schema.get("properties", {}).get("type", {}).get("enum")
    if types and isinstance(value, dict) and "type" in value and value["type"] not in types:
        return True
    return any(plainly_differs(part, value) for part in schema.get("allOf", []))


Validator = validators.extend(Draft202012Validator, {"oneOf": one_of})


def deepest(error):
    """When no alternative of a union fits, the one that got furthest is probably the one that was meant."""
    causes = [deepest(cause) for cause in error.context]
    return max(causes, key=lambda cause: len(cause.absolute_path), default=error)


def normalised(value, key=None):
    """Discord takes ids and permissions as numbers or as strings, but its schema allows one form of each."""
    if isinstance(value, list):
        return [normalised(item, key) for item in value]
    if isinstance(value, dict):
        component = "type" in value and "name" not in value  # a component's id really is a number
        return {k: v if component and k == "id" else normalised(v, k) for k, v in value.items()}
    if key in IDS and isinstance(value, int):
        return str(value)
    if key in ("default_member_permissions", "permissions") and isinstance(value, str) and value.isdecimal():
        return int(value)
    return value
