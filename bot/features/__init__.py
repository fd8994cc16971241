"""One package for each thing that a member can do. Each has a `FEATURE` that lists its parts.

Any feature may use `standings` and `servers`. Any other can be removed, by deleting its folder and its line here.
"""

INSTALLED = (  # In the order of `/help`.
    "practice",
    "race",
    "together",
    "temple",
    "learn",
    "daily",
    "authoring",
    "reminders",
    "contest",
    "servers",
    "standings",
    "roles",
    "privacy",
)
