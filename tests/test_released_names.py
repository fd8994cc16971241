"""The Python names of every release still import, and still accept the calls that they accepted."""

import inspect
import pkgutil
from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).with_name("fixtures").glob("names-*.txt"))


def complaints_about(line):
    name, bracket, listed = line.removesuffix(")").partition("(")
    try:
        found = pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        yield f"{name} is gone"
        return
    if not bracket:
        return

    released = [parameter for parameter in listed.split(", ") if parameter]
    today = list(inspect.signature(found).parameters.values())
    if [parameter.name for parameter in today[: len(released)]] != [old.strip("*=") for old in released]:
        yield f"{name} took ({listed}), and now takes {inspect.signature(found)}"
    required = {old for old in released if not old.endswith("=")}
    for parameter in today:
        gathers = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        if parameter.default is parameter.empty and not gathers and parameter.name not in required:
            yield f"{name} now requires {parameter.name}"


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_released_names_keep_their_paths_and_parameters(release):
    lines = [line for line in release.read_text("utf-8").splitlines() if not line.startswith("#")]
    assert lines
    assert [complaint for line in lines for complaint in complaints_about(line)] == []
