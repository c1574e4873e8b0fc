CREATE TABLE bans (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
);

-- While an admin is watching, each node's heartbeat carries its report for the others to show.
ALTER TABLE nodes ADD COLUMN report BLOB;
ALTER TABLE pulse ADD COLUMN watched_until DOUBLE PRECISION NOT NULL DEFAULT 0;

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
