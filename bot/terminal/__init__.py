"""The same chat, without Discord."""
