"""What a reply is made of: blocks, the spans of text inside them, and the ids of its controls."""
