import logging
import os
from contextlib import closing
from pathlib import Path

import hypothesis
import pytest

from bot.config import Settings
from bot.host import Host
from bot.host.workers import Workers
from bot.store import open_store
from tests.players import Clock, Player

hypothesis.settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=150, database=None
)
hypothesis.settings.load_profile("quick")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's token, settings or games."""
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("PUZZLEHOST_CONFIG", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    (tmp_path / "config.toml").write_text('[storage]\ndatabase = "games.db"\n')
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """The bot turns its own bugs into polite replies, so the log is where they show."""
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture(scope="session")
def workers():
    with closing(Workers()) as pool:
        yield pool


@pytest.fixture
def clock():
    return Clock("2027-03-01 12:00")


@pytest.fixture
def location(tmp_path):
    return str(tmp_path / "games.db")


@pytest.fixture
async def host(location, workers, clock):
    async with open_store(location) as store:
        yield Host(Settings(), store, workers, clock)


@pytest.fixture
def ann(host):
    return Player(host, "Ann")


@pytest.fixture
def bob(host):
    return Player(host, "Bob")


@pytest.fixture
def outside_data():
    if not (folder := os.environ.get("PUZZLEHOST_TEST_DATA")):
        pytest.skip("PUZZLEHOST_TEST_DATA does not name the folder of outside test data")
    return Path(folder)
