CREATE UNIQUE INDEX one_open_training_game ON games (space, player, puzzle, mode)
    WHERE mode IN ('training', 'climb') AND status = 'open';

-- A climbing game's `choices` name its climb and its step, so no step of a climb can be drawn twice.
CREATE UNIQUE INDEX one_game_for_a_step_of_a_climb ON games (player, space, puzzle, choices) WHERE mode = 'climb';

-- Seals look through a player's recent games at every move, and these are never sealed.
DROP INDEX recent_games_of_player;
CREATE INDEX recent_games_of_player ON games (player, puzzle, started_at, instance)
    WHERE mode NOT IN ('practice', 'training', 'climb');

-- One row for each finished training game.
CREATE TABLE trained (
    game       BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    space      BIGINT NOT NULL,
    player     BIGINT NOT NULL,
    puzzle     TEXT NOT NULL,
    idea       TEXT NOT NULL,     -- the one that its puzzle turned on, or empty
    verdict    TEXT NOT NULL,     -- clean, helped or lost
    step_after INTEGER NOT NULL   -- the member's step once it was over
);
CREATE INDEX trained_of_player ON trained (player, space, puzzle, game);
