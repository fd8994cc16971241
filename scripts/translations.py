"""Bring a language's catalogue into line with the source, or start one: python scripts/translations.py ja"""

import ast
import sys
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot.commands.catalogue import TYPED
from bot.features.themes.theme_setup import NOT_THEMES
from puzzles.i18n import FOLDER

ROOT = Path(__file__).parents[1]


def template() -> Catalog:
    """Every message in the source, and the names of the commands, their options and their choices."""
    found = Catalog()
    for path in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("puzzles/**/*.py")]):
        # Babel's extractor cannot see into f-strings.
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("ngettext"), [ast.Constant(one), ast.Constant(many), *_values]):
                    found.add((one, many), locations=[(path.relative_to(ROOT).as_posix(), 0)])
                case ast.Call(ast.Name("_" | "N_" | "say"), [ast.Constant(message)]):
                    found.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for command in TYPED.values():
        options = [word for option in command.offered for word in (option.name, *option.choices)]
        for name in (*command.name.split(), *options):
            found.add(name, context="name")
    for name in NOT_THEMES:  # They are values of options that take other text too, and so list no choices.
        found.add(name, context="name")
    return found


if __name__ == "__main__":
    path = FOLDER / f"{sys.argv[1]}.po"
    catalogue = read_po(BytesIO(path.read_bytes())) if path.exists() else Catalog(sys.argv[1], fuzzy=False)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
