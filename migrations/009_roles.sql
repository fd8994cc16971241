-- The roles that a server's managers let the bot hand out. 0 stands for none.
CREATE TABLE role_choices (
    space       BIGINT PRIMARY KEY,
    champion    BIGINT NOT NULL,
    solver      BIGINT NOT NULL,
    vouched     BIGINT NOT NULL,  -- members may join it, for as long as it is the role that the post pings
    ping_button INTEGER NOT NULL  -- 0 once a manager has turned the button off
);

-- Whom the bot has given a role, since it cannot list a role's holders. A row is written before the role is given.
CREATE TABLE role_grants (
    space  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    role   BIGINT NOT NULL,
    state  TEXT NOT NULL,  -- unsure, earned, joined or withdrawn
    PRIMARY KEY (space, player, role)
);
CREATE INDEX role_grants_of_player ON role_grants (player);

-- The members who have asked for a DM before a streak lapses.
CREATE TABLE reminders (
    player   BIGINT PRIMARY KEY,
    state    TEXT NOT NULL,  -- on, off or bounced
    language TEXT NOT NULL,
    sent_at  BIGINT NOT NULL DEFAULT 0  -- written before the DM is sent
);
