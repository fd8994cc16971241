ALTER TABLE instances ADD COLUMN code TEXT NOT NULL DEFAULT '';
CREATE UNIQUE INDEX instances_by_code ON instances (code) WHERE code <> '';

-- A temple's position follows from its count of moves, so there is no log to grow.
CREATE TABLE temples (
    space      BIGINT PRIMARY KEY,
    moves      BIGINT NOT NULL,
    started_at BIGINT NOT NULL
);

CREATE TABLE monks (
    space   BIGINT NOT NULL,
    player  BIGINT NOT NULL,
    moves   BIGINT NOT NULL,
    next_at BIGINT NOT NULL,
    request TEXT NOT NULL,  -- of their last guess
    PRIMARY KEY (space, player)
);
CREATE INDEX monks_in_order ON monks (space, moves DESC, player);
