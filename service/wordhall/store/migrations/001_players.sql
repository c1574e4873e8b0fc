CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX players_by_seen_at ON players (seen_at);

CREATE TABLE tokens (
    hash BLOB PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player);

-- The row that every move writes, so it has no index but its key.
CREATE TABLE seats (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    epoch BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    game BLOB
);

CREATE TABLE seen_words (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    list TEXT NOT NULL,
    marks BLOB NOT NULL,
    PRIMARY KEY (player, list)
);

CREATE TABLE records (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    mode TEXT NOT NULL,
    games BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    best_mean DOUBLE PRECISION,
    PRIMARY KEY (player, mode)
) WITHOUT ROWID;

-- Keyed by the request that ended the game, so that no game can be counted twice.
CREATE TABLE results (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    mode TEXT NOT NULL,
    outcome TEXT NOT NULL,
    points BIGINT,
    turns BIGINT,
    finished_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player, seq)
) WITHOUT ROWID;
