-- A space's scoring rule for the seasons after after_season, which is written 2027-03, or is empty for all.
-- A space with no row uses speed. One that is being upgraded keeps its rule to the end of its season.
CREATE TABLE scoring (
    space        BIGINT NOT NULL,
    after_season TEXT NOT NULL,
    rule         TEXT NOT NULL,
    PRIMARY KEY (space, after_season)
);
INSERT INTO scoring SELECT space, '', 'relaxed' FROM days GROUP BY space;
INSERT INTO scoring SELECT space, substr(MAX(day), 1, 7), 'speed' FROM days GROUP BY space;

-- A daily result's score against its day's field.
ALTER TABLE results ADD COLUMN score DOUBLE PRECISION NOT NULL DEFAULT 0;
CREATE INDEX results_of_player_by_day ON results (space, player, mode, day);

-- The days whose results have changed since their leaderboards were worked out.
CREATE TABLE changed_days (
    space    BIGINT NOT NULL,
    day      TEXT NOT NULL,
    since    BIGINT NOT NULL,
    revision BIGINT NOT NULL, -- new at each change
    scored   BIGINT NOT NULL, -- the revision that the day's own leaderboards show
    PRIMARY KEY (space, day)
);

-- Whether the member has yet to hear of a ruling.
ALTER TABLE rulings ADD COLUMN untold INTEGER NOT NULL DEFAULT 0;
CREATE INDEX untold_rulings ON rulings (space, player) WHERE untold = 1;

ALTER TABLE servers ADD COLUMN level TEXT NOT NULL DEFAULT '';    -- empty to rise through the week
ALTER TABLE servers ADD COLUMN words TEXT NOT NULL DEFAULT '';    -- empty for each puzzle's own choice
ALTER TABLE servers ADD COLUMN weekdays TEXT NOT NULL DEFAULT ''; -- digits from 0 for Monday, or empty for all

-- What each daily was made with. An empty level is the one that its weekday gives.
ALTER TABLE dailies ADD COLUMN level TEXT NOT NULL DEFAULT '';
ALTER TABLE dailies ADD COLUMN words TEXT NOT NULL DEFAULT '';

ALTER TABLE posts ADD COLUMN role BIGINT NOT NULL DEFAULT 0;  -- that it pinged
ALTER TABLE posts ADD COLUMN shown TEXT NOT NULL DEFAULT '';  -- a hash of its text as last sent
UPDATE posts SET role = COALESCE((SELECT role FROM servers WHERE servers.space = posts.space), 0);
