"""Towers that come from outside the bot. `authoring` reads and proves a member's own."""
