-- Since when the bot has been unable to read the history in which it must look for a post. 0 if it has not tried.
ALTER TABLE posts ADD COLUMN unread_since BIGINT NOT NULL DEFAULT 0;
