-- A server's own lists of theme words.
CREATE TABLE themes (
    space BIGINT NOT NULL,
    name  TEXT NOT NULL,
    words TEXT NOT NULL,  -- with spaces between
    PRIMARY KEY (space, name)
);

-- A theme's name, "rotating", or empty for none: as a server has chosen it, and as it was when a daily was made.
ALTER TABLE servers ADD COLUMN theme TEXT NOT NULL DEFAULT '';
ALTER TABLE dailies ADD COLUMN theme TEXT NOT NULL DEFAULT '';
