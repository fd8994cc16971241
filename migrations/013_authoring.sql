-- The puzzles that members have set.
CREATE TABLE submissions (
    id           BIGINT PRIMARY KEY,
    space        BIGINT NOT NULL,
    number       INTEGER NOT NULL,  -- what members call it by
    request      TEXT NOT NULL UNIQUE,
    author       BIGINT NOT NULL,   -- 0 once erased
    title        TEXT NOT NULL,
    puzzle       TEXT NOT NULL,
    level        TEXT NOT NULL,
    body         TEXT NOT NULL,
    fingerprint  TEXT NOT NULL,
    state        TEXT NOT NULL,     -- waiting, accepted, declined or withdrawn
    reason       TEXT NOT NULL DEFAULT '',
    day          TEXT NOT NULL DEFAULT '',  -- whose daily it is
    weekdays     TEXT NOT NULL DEFAULT '',  -- that it may fill, as digits from 0 for Monday
    untold       INTEGER NOT NULL DEFAULT 0,  -- its author has yet to hear of a manager's decision
    figures_told INTEGER NOT NULL DEFAULT 0,  -- its author has heard how it went
    UNIQUE (space, number)
);
CREATE INDEX submissions_of_author ON submissions (author);
CREATE INDEX submissions_with_news ON submissions (id) WHERE untold = 1 OR (state = 'accepted' AND figures_told = 0);

CREATE TABLE likes (
    submission BIGINT NOT NULL REFERENCES submissions ON DELETE CASCADE,
    player     BIGINT NOT NULL,
    PRIMARY KEY (submission, player)
);
CREATE INDEX likes_of_player ON likes (player);

-- Hashes that stand for those who have seen a member's puzzle, where no game shows that.
CREATE TABLE sightings (
    submission BIGINT NOT NULL REFERENCES submissions ON DELETE CASCADE,
    mark       TEXT NOT NULL,
    PRIMARY KEY (submission, mark)
);

-- The member's puzzle that an instance, or a race, is of. 0 for a generated one.
ALTER TABLE instances ADD COLUMN submission BIGINT NOT NULL DEFAULT 0;
CREATE INDEX instances_of_submission ON instances (submission, sealed_until) WHERE submission <> 0;
ALTER TABLE races ADD COLUMN submission BIGINT NOT NULL DEFAULT 0;

-- Whether the player had seen that member's puzzle before.
ALTER TABLE games ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
-- Whether that, and not lateness, is why a result has no weight. It then still keeps a streak.
ALTER TABLE results ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
