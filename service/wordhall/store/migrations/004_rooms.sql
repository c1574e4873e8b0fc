-- The last four columns repeat parts of `race`, so that a guess is rechecked without unpacking it.
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    projector TEXT NOT NULL UNIQUE,
    host BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    version BIGINT NOT NULL,
    used_at DOUBLE PRECISION NOT NULL,
    race BLOB NOT NULL,
    open_turn BIGINT,
    began_at DOUBLE PRECISION,
    deadline DOUBLE PRECISION,
    ticking BIGINT NOT NULL
);
CREATE INDEX rooms_by_host ON rooms (host);

CREATE TABLE room_words (
    room INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    words BLOB NOT NULL
);

-- status is in, left or kicked. A host who doesn't play has no name_key.
CREATE TABLE members (
    room BIGINT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    name_key TEXT,
    status TEXT NOT NULL,
    score BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    node TEXT,
    away_since DOUBLE PRECISION,
    PRIMARY KEY (room, player),
    UNIQUE (room, name_key)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE rounds (
    room BIGINT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    turn BIGINT NOT NULL,
    race BIGINT NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (room, turn)
) WITHOUT ROWID;

-- No row means untouched, so leaving and rejoining gives no fresh board. When a round closes, whoever is in
-- the room and made no move gets a row without a board; so after that, no row means absent.
CREATE TABLE boards (
    room BIGINT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    turn BIGINT NOT NULL,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    status TEXT NOT NULL,
    misses BIGINT NOT NULL,
    seconds DOUBLE PRECISION,
    points BIGINT NOT NULL,
    board BLOB,
    PRIMARY KEY (room, turn, player)
) WITHOUT ROWID;
CREATE INDEX boards_by_player ON boards (player);

CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    beat DOUBLE PRECISION NOT NULL,
    online BIGINT NOT NULL
);

-- One row. Every heartbeat writes it, which also puts the nodes' checks for an outage in order.
CREATE TABLE pulse (
    last_beat DOUBLE PRECISION NOT NULL,
    outage_ended DOUBLE PRECISION NOT NULL
);
INSERT INTO pulse (last_beat, outage_ended) VALUES (0, 0);
