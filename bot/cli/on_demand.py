"""Groups of commands that import only what the command in hand needs. The whole bot takes a second to import."""

from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup


def on_demand(*sources: str) -> type[TyperGroup]:
    """Each source names a `Typer` as `module:name`. They are imported in turn until one has the command."""

    class Group(TyperGroup):
        def get_command(self, context: Any, name: str) -> Any:
            for source in sources:
                if name not in self.commands:
                    self._add_from(source)
            return self.commands.get(name)

        def list_commands(self, context: Any) -> list[str]:
            for source in sources:
                self._add_from(source)
            return list(self.commands)

        def _add_from(self, source: str) -> None:
            module, _colon, name = source.partition(":")
            self.commands.update(typer.main.get_group(getattr(import_module(module), name)).commands)

    return Group
