-- Times are milliseconds since 1970. A space is a server, one player's DMs, or the terminal (0).

CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- The name that each player last played under, kept so that members who leave still have one.
CREATE TABLE players (
    space  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (space, player)
);

CREATE TABLE instances (
    id     BIGINT PRIMARY KEY,
    space  BIGINT NOT NULL,
    puzzle TEXT NOT NULL,
    body   TEXT NOT NULL
);

CREATE TABLE games (
    id         BIGINT PRIMARY KEY,
    space      BIGINT NOT NULL,
    player     BIGINT NOT NULL,
    puzzle     TEXT NOT NULL,
    mode       TEXT NOT NULL,
    level      TEXT NOT NULL,    -- empty for a custom game
    private    INTEGER NOT NULL,
    instance   BIGINT NOT NULL REFERENCES instances,
    state      TEXT NOT NULL,    -- the snapshot after the last event
    status     TEXT NOT NULL,
    version    INTEGER NOT NULL, -- the number of events
    started_at BIGINT NOT NULL,
    moved_at   BIGINT NOT NULL
);
CREATE INDEX games_of_player ON games (player, space);
CREATE INDEX games_of_instance ON games (instance);
CREATE UNIQUE INDEX one_open_practice_game ON games (space, player, puzzle)
    WHERE mode = 'practice' AND status = 'open';

-- The append-only log. Its two keys are what make a double tap or a repeated request count once.
CREATE TABLE events (
    game    BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    version INTEGER NOT NULL,    -- the version that the move was made against
    request TEXT NOT NULL UNIQUE,
    actor   BIGINT NOT NULL,
    move    TEXT NOT NULL,
    outcome TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (game, version)
);

-- Where typed moves go: the public and the private game of each puzzle that a player touched last.
CREATE TABLE seats (
    space   BIGINT NOT NULL,
    player  BIGINT NOT NULL,
    puzzle  TEXT NOT NULL,
    private INTEGER NOT NULL,
    game    BIGINT NOT NULL,
    turn    BIGINT NOT NULL,
    PRIMARY KEY (space, player, puzzle, private)
);

CREATE TABLE drafts (
    game    BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    player  BIGINT NOT NULL,
    name    TEXT NOT NULL,
    value   TEXT NOT NULL,
    version INTEGER NOT NULL,
    PRIMARY KEY (game, player, name)
);

CREATE TABLE results (
    game   BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    space  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    mode   TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    day    TEXT NOT NULL,        -- the puzzle day of a daily; otherwise empty
    status TEXT NOT NULL,
    points INTEGER NOT NULL,
    weight INTEGER NOT NULL,     -- the level's weight, or 0 for a game that earns no rank
    millis BIGINT NOT NULL
);
CREATE INDEX results_of_player ON results (space, player, mode, game);

-- Every leaderboard, kept up to date in the commit that adds a result, so that a page is one index scan.
CREATE TABLE standings (
    space  BIGINT NOT NULL,
    board  TEXT NOT NULL,
    player BIGINT NOT NULL,
    points BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    games  INTEGER NOT NULL,
    PRIMARY KEY (space, board, player)
);
CREATE INDEX standings_in_order ON standings (space, board, points DESC, millis, player);
