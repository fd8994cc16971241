-- Every message that the bot sends of its own accord. A row is written before its message is sent.
CREATE TABLE new_posts (
    space      BIGINT NOT NULL,
    kind       TEXT NOT NULL,    -- daily, contest, race or greeting
    subject    TEXT NOT NULL,    -- which one of that kind
    channel    BIGINT NOT NULL,
    message    BIGINT NOT NULL,  -- 0 until it is known to be out
    tried_at   BIGINT NOT NULL,
    marker     TEXT NOT NULL,    -- part of a button's id, to find it by; empty if it certainly did not go out
    shown      TEXT NOT NULL,    -- a hash of what it says; empty if that is not known
    role       BIGINT NOT NULL DEFAULT 0,  -- that it pinged
    refused_at BIGINT NOT NULL DEFAULT 0,
    CONSTRAINT one_post_for_a_key PRIMARY KEY (space, kind, subject)
);

INSERT INTO new_posts (space, kind, subject, channel, message, tried_at, marker, shown, role)
    SELECT space, 'daily', day, channel, message, tried_at, 'date:' || day,
           CASE WHEN message = 0 THEN '' ELSE shown END, role
    FROM posts;

INSERT INTO new_posts (space, kind, subject, channel, message, tried_at, marker, shown)
    SELECT space, 'contest', CAST(id AS TEXT) || ' ' || kind, channel, message, tried_at,
           CASE kind WHEN 'announcement' THEN 'contest enter look:yes'
                     WHEN 'standings' THEN 'contest standings aside:yes'
                     ELSE 'contest solutions' END || ' id:' || CAST(id AS TEXT),
           shown
    FROM contest_posts JOIN contests ON id = contest;

INSERT INTO new_posts (space, kind, subject, channel, message, tried_at, marker, shown, refused_at)
    SELECT space, 'race', CAST(id AS TEXT), channel, message, opened_at, 'race action:leave id:' || CAST(id AS TEXT),
           '', CASE WHEN shown = 'refused' THEN ends_at ELSE 0 END
    FROM races;

-- The notice of a race's start is never edited, and its id was not kept. -1 says only that it is out.
INSERT INTO new_posts (space, kind, subject, channel, message, tried_at, marker, shown)
    SELECT space, 'race', CAST(id AS TEXT) || ' start', channel, CASE WHEN notice = 'sent' THEN -1 ELSE 0 END,
           starts_at, 'race action:play aside:yes id:' || CAST(id AS TEXT), ''
    FROM races WHERE state = 'running' AND notice <> 'due';

-- A greeting had no record. One whose job has begun may be out.
DELETE FROM jobs WHERE kind = 'greet' AND (holder <> '' OR failures > 0 OR due_at = 0);

DROP TABLE posts;
ALTER TABLE new_posts RENAME TO posts;

-- Races and contests.
CREATE TABLE competitions (
    id        BIGINT PRIMARY KEY,
    kind      TEXT NOT NULL,    -- race or contest
    space     BIGINT NOT NULL,
    channel   BIGINT NOT NULL,
    request   TEXT NOT NULL UNIQUE,
    plan      TEXT NOT NULL,    -- a JSON list, with each round's puzzle and level
    minutes   INTEGER NOT NULL, -- on an entrant's clock
    starts_at BIGINT NOT NULL,
    ends_at   BIGINT NOT NULL,
    state     TEXT NOT NULL,    -- planned, ready (its puzzles are made), over or cancelled
    revision  INTEGER NOT NULL DEFAULT 0,  -- goes up at each edit

    -- Of a contest:
    name          TEXT NOT NULL DEFAULT '',
    zone          TEXT NOT NULL DEFAULT '',
    repeats       TEXT NOT NULL DEFAULT '',    -- weekly, monthly or never
    first_at      BIGINT NOT NULL DEFAULT 0,   -- the start that repeats are counted from
    first_skipped INTEGER NOT NULL DEFAULT 0,  -- how much later that is than was asked, through a clock change

    -- Of a race:
    language TEXT NOT NULL DEFAULT '',  -- of its messages, or empty for the server's
    reason   TEXT NOT NULL DEFAULT ''   -- why it was called off, or was not rated
);
CREATE INDEX competitions_of_space ON competitions (space, kind, starts_at);
CREATE INDEX competitions_in_channel ON competitions (space, channel, id);
CREATE UNIQUE INDEX one_race_in_a_channel ON competitions (space, channel)
    WHERE kind = 'race' AND state IN ('planned', 'ready');

CREATE TABLE rounds (
    competition BIGINT NOT NULL REFERENCES competitions ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    instance    BIGINT NOT NULL UNIQUE,
    PRIMARY KEY (competition, number)
);

CREATE TABLE entrants (
    competition BIGINT NOT NULL REFERENCES competitions ON DELETE CASCADE,
    player      BIGINT NOT NULL,
    entered_at  BIGINT NOT NULL,
    deadline    BIGINT NOT NULL,             -- when their clock stops
    won_with    INTEGER NOT NULL DEFAULT 0,  -- the points of a contest's champion
    gone        INTEGER NOT NULL DEFAULT 0,  -- they left a race
    gain        INTEGER,                     -- in rating, or NULL if they were not rated
    seen        INTEGER NOT NULL DEFAULT 0,  -- they had seen a race's puzzle before
    PRIMARY KEY (competition, player)
);
CREATE INDEX entries_of_player ON entrants (player);
CREATE INDEX champions_of_contests ON entrants (competition) WHERE won_with > 0;

INSERT INTO competitions (id, kind, space, channel, request, plan, minutes, starts_at, ends_at, state, revision,
                          name, zone, repeats, first_at, first_skipped)
    SELECT id, 'contest', space, channel, request, plan, minutes, starts_at, ends_at, state, revision,
           name, zone, repeats, first_at, first_skipped
    FROM contests;
INSERT INTO rounds SELECT contest, number, instance FROM contest_rounds;
INSERT INTO entrants (competition, player, entered_at, deadline, won_with)
    SELECT contest, player, started_at, deadline, won_with FROM contest_entries;

INSERT INTO competitions (id, kind, space, channel, request, plan, minutes, starts_at, ends_at, state, language, reason)
    SELECT id, 'race', space, channel, request,
           '[{"puzzle":"' || puzzle || '","level":"' || level || '","words":"' || words
               || '","members_puzzle":' || CAST(submission AS TEXT) || '}]',
           minutes, CASE WHEN instance = 0 THEN opened_at ELSE starts_at END, ends_at,
           CASE WHEN state = 'lobby' THEN 'planned' WHEN state = 'running' THEN 'ready'
                WHEN instance = 0 THEN 'cancelled' ELSE 'over' END,
           language, reason
    FROM races;
INSERT INTO rounds SELECT id, 1, instance FROM races WHERE instance <> 0;
INSERT INTO entrants (competition, player, entered_at, deadline, gone, gain, seen)
    SELECT race, player, joined_at, ends_at, gone, gain, seen FROM racers JOIN races ON id = race;

DROP TABLE contest_posts;
DROP TABLE contest_entries;
DROP TABLE contest_rounds;
DROP TABLE contests;
DROP TABLE racers;
DROP TABLE races;
