"""The chat commands, declared once, and the parser for typed ones."""
