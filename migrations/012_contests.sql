-- When a ranked game stops counting, if that is before its puzzle is unsealed. Otherwise 0.
ALTER TABLE games ADD COLUMN deadline BIGINT NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX one_contest_attempt ON games (instance, player) WHERE mode = 'contest';

-- What a member last typed in a form that was refused, so that it opens with the same again.
CREATE TABLE refused_forms (
    space  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    line   TEXT NOT NULL,  -- the command that the form runs
    fields TEXT NOT NULL,  -- a JSON object
    PRIMARY KEY (space, player)
);
CREATE INDEX refused_forms_of_player ON refused_forms (player);

CREATE TABLE contests (
    id        BIGINT PRIMARY KEY,
    space     BIGINT NOT NULL,
    channel   BIGINT NOT NULL,
    request   TEXT NOT NULL UNIQUE,
    name      TEXT NOT NULL,
    zone      TEXT NOT NULL,
    starts_at BIGINT NOT NULL,
    ends_at   BIGINT NOT NULL,
    minutes   INTEGER NOT NULL,
    plan      TEXT NOT NULL,    -- a JSON list, with each round's puzzle and level
    repeats   TEXT NOT NULL,    -- weekly, monthly or never
    first_at  BIGINT NOT NULL,  -- the start that repeats are counted from
    state     TEXT NOT NULL,    -- planned, ready (its puzzles are made), over or cancelled
    revision  INTEGER NOT NULL  -- goes up at each edit
);
CREATE INDEX contests_of_space ON contests (space, starts_at);

CREATE TABLE contest_rounds (
    contest  BIGINT NOT NULL REFERENCES contests ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    instance BIGINT NOT NULL UNIQUE,
    PRIMARY KEY (contest, number)
);

CREATE TABLE contest_entries (
    contest    BIGINT NOT NULL REFERENCES contests ON DELETE CASCADE,
    player     BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    deadline   BIGINT NOT NULL,
    won_with   INTEGER NOT NULL DEFAULT 0,  -- a champion's points
    PRIMARY KEY (contest, player)
);
CREATE INDEX contest_entries_of_player ON contest_entries (player);
CREATE INDEX contest_champions ON contest_entries (contest) WHERE won_with > 0;

-- A row is written before its message is sent.
CREATE TABLE contest_posts (
    contest  BIGINT NOT NULL REFERENCES contests ON DELETE CASCADE,
    kind     TEXT NOT NULL,    -- announcement, standings or podium
    tried_at BIGINT NOT NULL,
    message  BIGINT NOT NULL,  -- 0 until it is known to be out
    shown    TEXT NOT NULL,    -- a hash of the message as last sent
    PRIMARY KEY (contest, kind)
);
