-- So that the sealed puzzles of a space, and those that a player has opened, are found without reading old ones.
CREATE INDEX sealed_in_space ON instances (space, puzzle, sealed_until) WHERE sealed_until > 0;
CREATE INDEX recent_games_of_player ON games (player, puzzle, started_at, instance) WHERE mode <> 'practice';
