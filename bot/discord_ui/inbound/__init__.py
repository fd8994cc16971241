"""What members send: slash commands, clicks and typed lines, each turned into a `Request` and answered."""
