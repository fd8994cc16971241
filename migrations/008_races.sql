ALTER TABLE races ADD COLUMN words TEXT NOT NULL DEFAULT '';      -- the word list, if one was chosen
ALTER TABLE races ADD COLUMN language TEXT NOT NULL DEFAULT '';   -- of its messages, or '' for the server's
ALTER TABLE races ADD COLUMN opened_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN notice TEXT NOT NULL DEFAULT 'due';  -- of its start: due, tried or sent
ALTER TABLE races ADD COLUMN reason TEXT NOT NULL DEFAULT '';     -- why it was called off, or was not rated
CREATE INDEX races_by_instance ON races (instance);

-- A lobby lasts for 30 minutes. A race that has started already needs no notice.
UPDATE races SET opened_at = ends_at - 1800000 WHERE state = 'lobby';
UPDATE races SET opened_at = starts_at, notice = 'sent' WHERE state <> 'lobby';

-- A lobby now has a job, as a running race does, to keep its message current.
INSERT INTO jobs (kind, space, subject, due_at)
    SELECT 'race', space, CAST(id AS TEXT), 0 FROM races WHERE state = 'lobby';

-- The channel that a shared game was started in, once the game has moved into a thread. It is still that channel's one game.
ALTER TABLE games ADD COLUMN moved_from BIGINT;
CREATE UNIQUE INDEX one_shared_game_from_a_channel ON games (space, COALESCE(moved_from, channel))
    WHERE mode = 'shared' AND status = 'open';
