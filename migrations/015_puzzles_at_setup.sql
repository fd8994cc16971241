-- The puzzles that the bot had when a server set up its dailies, with spaces between. To that server they are
-- "all" of them, so that a new puzzle joins its post only when a manager asks.
ALTER TABLE servers ADD COLUMN puzzles_at_setup TEXT NOT NULL DEFAULT '';
UPDATE servers SET puzzles_at_setup = 'hanoi skeleton coins' WHERE posting = 1 OR channel <> 0;
