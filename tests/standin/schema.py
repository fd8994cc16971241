"""Request bodies against Discord's own OpenAPI document, which is kept outside the repository."""

import functools
import json
import os
from pathlib import Path

from jsonschema import Draft202012Validator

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

    def problems(self, method, route, body):
        for error in self._validator(method, route).iter_errors(normalised(body)):
            cause = deepest(error)
            yield f"schema: {cause.json_path}: {cause.message[-200:]}"

    def _validator(self, method, route):
        if (method, route) not in self._validators:
            operation = self._document["paths"][route][method.lower()]
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            whole = schema | {"components": self._document["components"]}
            self._validators[method, route] = Draft202012Validator(whole)
        return self._validators[method, route]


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
