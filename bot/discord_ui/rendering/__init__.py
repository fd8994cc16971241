"""Turning a `Reply` into the text, components and files of a Discord message. Nothing here calls Discord."""
