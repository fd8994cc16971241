"""One package for each thing that a member can do. Each has a `FEATURE` that lists its parts.

A feature imports the features that it needs. The order in which they may do so is in `pyproject.toml`.
"""

INSTALLED = (  # In the order of `/help`.
    "practice",
    "training",
    "competitions",
    "together",
    "temple",
    "learn",
    "daily",
    "duels",
    "authoring",
    "reminders",
    "servers",
    "calendar",
    "themes",
    "standings",
    "scoreboard",
    "moderation",
    "roles",
    "privacy",
)
