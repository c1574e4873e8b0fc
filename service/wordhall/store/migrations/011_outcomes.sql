-- One game of a room, or one challenge. `about` is a `Sitting`, as it was at the time.
CREATE TABLE sittings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room BIGINT REFERENCES rooms ON DELETE CASCADE,
    number BIGINT,
    challenge BIGINT UNIQUE REFERENCES challenges ON DELETE CASCADE,
    began_at DOUBLE PRECISION NOT NULL,
    about BLOB NOT NULL,
    UNIQUE (room, number)
);

-- Who stands in a room's sitting: a player, a team or a computer. A challenge's entrants are its attempts.
CREATE TABLE entrants (
    sitting BIGINT NOT NULL REFERENCES sittings ON DELETE CASCADE,
    id TEXT NOT NULL,
    player BIGINT REFERENCES players ON DELETE SET NULL,
    name TEXT NOT NULL,
    typed_name TEXT,
    team BIGINT,
    PRIMARY KEY (sitting, id)
) WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player);

-- `word` is a round's id, or an index in a challenge. `own` is a player's state in a room's latest round.
CREATE TABLE outcomes (
    sitting BIGINT NOT NULL REFERENCES sittings ON DELETE CASCADE,
    entrant TEXT NOT NULL,
    word BIGINT NOT NULL,
    moved_at DOUBLE PRECISION NOT NULL,
    outcome BLOB NOT NULL,
    own BLOB,
    PRIMARY KEY (sitting, entrant, word)
) WITHOUT ROWID;
