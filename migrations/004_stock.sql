-- Instances that are slow to make, made ahead.
CREATE TABLE stock (
    id    BIGINT PRIMARY KEY,
    shelf TEXT NOT NULL,
    body  TEXT NOT NULL
);
