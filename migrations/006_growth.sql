-- So that exporting, erasing and purging find their rows without reading whole tables.
CREATE INDEX games_in_space ON games (space);
CREATE INDEX instances_in_space ON instances (space);
CREATE INDEX jobs_in_space ON jobs (space);
CREATE INDEX names_of_player ON players (player);
CREATE INDEX seats_of_player ON seats (player);
CREATE INDEX drafts_of_player ON drafts (player);
CREATE INDEX monks_of_player ON monks (player);
CREATE INDEX ratings_of_player ON ratings (player);
CREATE INDEX bars_of_player ON bars (player);
CREATE INDEX rulings_on_player ON rulings (player);
CREATE INDEX rulings_by_moderator ON rulings (moderator);
CREATE INDEX dailies_by_day ON dailies (day);

-- Who has acted in each shared game, and how many of its moves they made. An erased player is 0.
CREATE TABLE partners (
    game   BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    player BIGINT NOT NULL,
    moves  INTEGER  -- NULL until the game's log has been replayed to count them
);
CREATE INDEX partners_in_game ON partners (game);
CREATE UNIQUE INDEX one_row_for_a_partner ON partners (player, game) WHERE player <> 0;
INSERT INTO partners (game, player)
    SELECT DISTINCT e.game, e.actor FROM games g JOIN events e ON e.game = g.id WHERE g.mode = 'shared';

-- The last request from a server that the bot is not in. It may have the app without the bot.
ALTER TABLE servers ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0;

-- What the clock said when a day began. If the clock is set back to before that, the day has not begun.
ALTER TABLE days ADD COLUMN began_at BIGINT NOT NULL DEFAULT 0;
