"""What the bot does without being asked: channel posts, direct messages and roles."""
