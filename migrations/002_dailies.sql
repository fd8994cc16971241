-- Days are local dates, written 2027-03-14.

ALTER TABLE games ADD COLUMN day TEXT NOT NULL DEFAULT '';
CREATE UNIQUE INDEX one_ranked_attempt ON games (instance, player) WHERE mode IN ('daily', 'race');

-- Until sealed_until nothing may give an instance away, nor any other with the same fingerprint.
ALTER TABLE instances ADD COLUMN fingerprint TEXT NOT NULL DEFAULT '';
ALTER TABLE instances ADD COLUMN sealed_until BIGINT NOT NULL DEFAULT 0;
CREATE INDEX sealed_instances ON instances (fingerprint, sealed_until) WHERE sealed_until > 0;

ALTER TABLE results ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
CREATE INDEX results_of_day ON results (space, day) WHERE mode = 'daily';
CREATE INDEX standings_of_player ON standings (player, space);

CREATE TABLE servers (
    space           BIGINT PRIMARY KEY,
    posting         INTEGER NOT NULL DEFAULT 0,
    channel         BIGINT NOT NULL DEFAULT 0,
    role            BIGINT NOT NULL DEFAULT 0,
    post_time       TEXT NOT NULL DEFAULT '00:00',
    zone            TEXT NOT NULL DEFAULT 'UTC',
    puzzles         TEXT NOT NULL DEFAULT '',  -- names with spaces between, or empty for all
    public_channels TEXT NOT NULL DEFAULT '',  -- ids with spaces between, or empty for all
    language        TEXT NOT NULL DEFAULT '',
    failure         TEXT NOT NULL DEFAULT '',
    failed_at       BIGINT NOT NULL DEFAULT 0,
    left_at         BIGINT NOT NULL DEFAULT 0
);

-- The puzzle days that have begun. A streak reaches a day if it reached prior, or any day since.
CREATE TABLE days (
    space   BIGINT NOT NULL,
    day     TEXT NOT NULL,
    ends_at BIGINT NOT NULL,
    prior   TEXT NOT NULL,
    PRIMARY KEY (space, day)
);

CREATE TABLE dailies (
    space    BIGINT NOT NULL,
    day      TEXT NOT NULL,
    puzzle   TEXT NOT NULL,
    instance BIGINT NOT NULL REFERENCES instances,
    PRIMARY KEY (space, day, puzzle)
);
CREATE INDEX dailies_of_instance ON dailies (instance);

-- A row is written before the post is sent. While message is 0, it may or may not have gone out.
CREATE TABLE posts (
    space    BIGINT NOT NULL,
    day      TEXT NOT NULL,
    channel  BIGINT NOT NULL,
    message  BIGINT NOT NULL,
    tried_at BIGINT NOT NULL,
    PRIMARY KEY (space, day)
);

-- The UTC dates on which the Discord bot was running.
CREATE TABLE uptime (day TEXT PRIMARY KEY);

-- Work that is due at some time. A row outlives the process, and goes only when its work is done.
CREATE TABLE jobs (
    kind         TEXT NOT NULL,
    space        BIGINT NOT NULL,
    subject      TEXT NOT NULL,
    due_at       BIGINT NOT NULL,
    revision     INTEGER NOT NULL DEFAULT 0,
    failures     INTEGER NOT NULL DEFAULT 0,
    holder       TEXT NOT NULL DEFAULT '',
    leased_until BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, space, subject)
);
CREATE INDEX jobs_due ON jobs (kind, due_at);

CREATE TABLE bars (
    space  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (space, player)
);

CREATE TABLE rulings (
    id        BIGINT PRIMARY KEY,
    space     BIGINT NOT NULL,
    moderator BIGINT NOT NULL,
    player    BIGINT NOT NULL,
    action    TEXT NOT NULL,
    subject   TEXT NOT NULL,
    reason    TEXT NOT NULL,
    made_at   BIGINT NOT NULL
);
CREATE INDEX rulings_in_space ON rulings (space, id);

-- Hashes that stand for erased players' ranked attempts, kept only while the instance is sealed.
CREATE TABLE spent_attempts (
    instance BIGINT NOT NULL REFERENCES instances ON DELETE CASCADE,
    mark     TEXT NOT NULL,
    PRIMARY KEY (instance, mark)
);
