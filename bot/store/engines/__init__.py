"""The two databases behind `bot.store.database.Database`."""
