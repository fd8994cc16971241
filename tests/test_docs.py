import re
import sys

import pytest

from bot.commands.catalogue import TYPED
from tests.command_line import from_scratch, puzzlehost
from tests.seeded import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def test_every_command_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert [name for name in TYPED if f"`/{name}" not in manual] == []


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


@pytest.mark.parametrize("heading", ["Embedding the host", "Solving and making puzzles"])
def test_a_python_example_prints_what_its_page_says(tmp_path, heading):
    section = (ROOT / "docs/python.md").read_text("utf-8").partition(f"## {heading}")[2]
    program, printed = re.findall(r"```(?:python|text)\n(.*?)```", section, re.DOTALL)[:2]
    (tmp_path / "example.py").write_text(program, "utf-8")
    result = from_scratch([sys.executable, "example.py"])
    assert (result.stdout, result.stderr) == (printed, "")


def test_the_board_in_the_readme_is_real():
    session = re.findall(r"```text\n(ann>.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[0]
    typed = "".join(re.findall(r"ann> (.*\n)", session))
    shown = puzzlehost("chat", "--as", "ann", lines=typed).stdout.strip().split("\n\n")[-1]
    assert re.sub(r"code:\w+", "", shown) == re.sub(r"ann> .*\n|code:\w+", "", session).strip()
