-- The options that a game was asked for with, besides its level, as a JSON object. Empty if there were none.
ALTER TABLE games ADD COLUMN choices TEXT NOT NULL DEFAULT '';

CREATE INDEX open_games_of_player ON games (space, player, mode) WHERE status = 'open';
