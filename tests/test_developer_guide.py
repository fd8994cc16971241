import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from puzzles import naming, plugins, undo
from puzzles.controls import MOST_PARTS
from tests.command_line import from_scratch
from tests.seeded import ROOT

GUIDE = (ROOT / "docs/developers.md").read_text("utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", GUIDE, re.DOTALL)


def test_every_example_is_followed_by_what_it_prints():
    assert len(EXAMPLES) == GUIDE.count("```python") > 0


@pytest.mark.parametrize(("program", "printed"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_prints_what_the_guide_says(program, printed, capsys):
    if "__main__" in program:  # It starts workers, which import its file.
        Path("example.py").write_text(program, "utf-8")
        result = from_scratch([sys.executable, "example.py"])
        assert (result.stdout, result.stderr) == (printed, "")
    else:
        exec(program, {})
        assert capsys.readouterr() == (printed, "")


def test_the_supported_names_exist():
    section = GUIDE.partition("## Supported names")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `(.+)` \| `(.+)` \|$", section, re.MULTILINE)
    assert rows
    for modules, names in rows:
        for module in modules.split("`, `"):
            assert set(names.split("`, `")) <= set(vars(import_module(module))), module


def test_the_limits_are_those_of_the_code():
    assert f"at most {MOST_PARTS} parts" in GUIDE
    assert f"at most {plugins.MOST_PUZZLES} puzzles" in GUIDE
    assert f"`verbs`, at most {naming.MOST_VERBS}," in GUIDE
    assert f"up to {undo.DEPTH} moves" in GUIDE
