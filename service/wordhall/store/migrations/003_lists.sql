-- `share` is a second name for the list, which lets anyone play it but nobody read it.
CREATE TABLE lists (
    id TEXT PRIMARY KEY,
    share TEXT NOT NULL UNIQUE,
    owner BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    version BIGINT NOT NULL,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    size BIGINT NOT NULL,
    saved_at DOUBLE PRECISION NOT NULL,
    words BLOB NOT NULL
);
CREATE INDEX lists_by_owner ON lists (owner);
