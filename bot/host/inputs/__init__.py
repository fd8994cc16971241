"""What a member can ask for: commands and their options, and the forms and questions that fill those in."""
