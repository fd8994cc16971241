-- A shared game belongs to a channel or a thread, which has one at a time.
ALTER TABLE games ADD COLUMN channel BIGINT NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX one_open_shared_game ON games (space, channel) WHERE mode = 'shared' AND status = 'open';

CREATE TABLE races (
    id        BIGINT PRIMARY KEY,
    space     BIGINT NOT NULL,
    channel   BIGINT NOT NULL,
    message   BIGINT NOT NULL,  -- where the standings show, or 0
    request   TEXT NOT NULL UNIQUE,
    puzzle    TEXT NOT NULL,
    level     TEXT NOT NULL,
    minutes   INTEGER NOT NULL,
    state     TEXT NOT NULL,    -- lobby, running or over
    instance  BIGINT NOT NULL,  -- 0 in the lobby
    starts_at BIGINT NOT NULL,
    ends_at   BIGINT NOT NULL,  -- of the lobby, then of the race
    shown     TEXT NOT NULL     -- a hash of the standings as last sent
);
CREATE INDEX races_in_channel ON races (space, channel, id);
CREATE UNIQUE INDEX one_race_at_a_time ON races (space, channel) WHERE state <> 'over';

CREATE TABLE racers (
    race      BIGINT NOT NULL REFERENCES races ON DELETE CASCADE,
    player    BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    gone      INTEGER NOT NULL DEFAULT 0,
    gain      INTEGER,          -- in rating, or NULL if the race was not rated for them
    PRIMARY KEY (race, player)
);
CREATE INDEX racers_by_player ON racers (player, joined_at);

CREATE TABLE ratings (
    space  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    mu     DOUBLE PRECISION NOT NULL,
    sigma  DOUBLE PRECISION NOT NULL,
    shown  INTEGER NOT NULL,
    races  INTEGER NOT NULL,
    PRIMARY KEY (space, player)
);
