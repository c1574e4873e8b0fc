-- A class is a row of `players` that nobody can log in as, so it owns work and media as a player does.
CREATE TABLE teachers (
    class BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    account BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (class, account)
) WITHOUT ROWID;
CREATE INDEX teachers_by_account ON teachers (account);

-- A pupil's name in `players` is a made-up one. One who is being erased has no class or card.
CREATE TABLE pupils (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    class BIGINT REFERENCES players ON DELETE SET NULL,
    place BIGINT NOT NULL,
    name TEXT NOT NULL,
    emblem BIGINT NOT NULL,
    card TEXT UNIQUE,
    tiles BIGINT NOT NULL,
    read_aloud BIGINT NOT NULL,
    comfort BLOB,
    joined_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX pupils_by_class ON pupils (class, place);

-- `token` is the hash of its one login, which began at `used_at`.
CREATE TABLE tablets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    hash BLOB NOT NULL UNIQUE,
    made_at DOUBLE PRECISION NOT NULL,
    token BLOB UNIQUE,
    used_at DOUBLE PRECISION
);
CREATE INDEX tablets_by_class ON tablets (class);

-- Each try of a pupil's at spelling a word, as a `Try`. A wrong one has `rests_until`, a day before which
-- its word is known not to be due.
CREATE TABLE tries (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    word TEXT NOT NULL,
    seq BIGINT NOT NULL,
    made_at DOUBLE PRECISION NOT NULL,
    run TEXT NOT NULL,
    verdict TEXT NOT NULL,
    typed TEXT NOT NULL,
    sitting BIGINT REFERENCES sittings ON DELETE CASCADE,
    number BIGINT,
    asked BLOB,
    rests_until BIGINT,
    PRIMARY KEY (player, word, seq)
) WITHOUT ROWID;
CREATE INDEX tries_by_sitting ON tries (sitting);
CREATE INDEX wrong_tries ON tries (player, word, rests_until) WHERE rests_until IS NOT NULL;

ALTER TABLE challenges ADD COLUMN opens DOUBLE PRECISION;
ALTER TABLE rooms ADD COLUMN class BIGINT REFERENCES players ON DELETE CASCADE;
CREATE INDEX rooms_by_class ON rooms (class);

-- What `outcome` adds to a mark, so that a gradebook unpacks nothing. No class has an outcome from before.
ALTER TABLE outcomes ADD COLUMN mark BIGINT;
