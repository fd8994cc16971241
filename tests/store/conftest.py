import pytest


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, tmp_path):
    """Migrating PostgreSQL leaves a dump in the user's data folder, which must not be the developer's."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.delenv("PUZZLEHOST_PG_DUMP", raising=False)
    return tmp_path / "puzzlehost"
