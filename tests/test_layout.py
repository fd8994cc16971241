from bot.host.feature import installed
from bot.store import personal


async def test_every_table_has_one_keeper(host):
    """So that no feature can be left out of `/mydata` or of a server's purge."""
    holding_nothing_personal = ["schema_version", "notes", "stock"]
    of_features = [table for feature in installed() if feature.keeps for table in feature.keeps.tables]
    kept = [*holding_nothing_personal, *personal.TABLES, *of_features]
    assert sorted(kept) == sorted(await host.store.database.tables())
