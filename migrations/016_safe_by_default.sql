-- A question that the bot has asked about a command. The command's options wait here for the answer.
CREATE TABLE questions (
    id       BIGINT PRIMARY KEY,
    space    BIGINT NOT NULL,
    player   BIGINT NOT NULL,  -- who was asked
    about    BIGINT NOT NULL,  -- the member whom the command names, or 0
    options  TEXT NOT NULL,    -- a JSON object
    until    BIGINT NOT NULL
);
CREATE INDEX questions_in_space ON questions (space);
CREATE INDEX questions_to_player ON questions (player);
CREATE INDEX questions_about_player ON questions (about);
CREATE INDEX questions_by_age ON questions (until);

-- Format 15 kept each as a job, whose subject was an id of 19 digits, a space and the options.
INSERT INTO questions
    SELECT CAST(substr(subject, 1, 19) AS BIGINT), space, 0, 0, substr(subject, 21), due_at
    FROM jobs WHERE kind = 'question';
DELETE FROM jobs WHERE kind = 'question';

-- Whether the bot has ever been seen in the server. Only a member can have been given a channel to post in.
ALTER TABLE servers ADD COLUMN was_member INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET was_member = 1 WHERE channel <> 0;

-- After the clock has jumped ahead, an instance that was sealed at the jump stays sealed until this time.
ALTER TABLE instances ADD COLUMN held_until BIGINT NOT NULL DEFAULT 0;
CREATE INDEX held_instances ON instances (space, puzzle, held_until) WHERE held_until > 0;

-- Whether a member chose the game's instance, rather than the bot. Format 15 did not say, so all free play counts.
ALTER TABLE games ADD COLUMN supplied INTEGER NOT NULL DEFAULT 0;
UPDATE games SET supplied = 1 WHERE level = '' AND mode IN ('practice', 'aside');
CREATE INDEX open_games_anywhere ON games (player, puzzle) WHERE status = 'open';

-- Who has been shown the solution of a puzzle, other than in a game of their own.
CREATE TABLE solutions_read (
    player      BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    space       BIGINT NOT NULL,
    PRIMARY KEY (player, fingerprint, space)
);
CREATE INDEX solutions_read_in_space ON solutions_read (space);
CREATE INDEX submissions_by_fingerprint ON submissions (fingerprint);

-- How much later first_at is than the time that was asked for, because a clock change skipped that time.
ALTER TABLE contests ADD COLUMN first_skipped INTEGER NOT NULL DEFAULT 0;

-- A ping role that members may join even if it opens a channel: the bot made it, or a manager said so.
ALTER TABLE role_choices ADD COLUMN trusted BIGINT NOT NULL DEFAULT 0;
