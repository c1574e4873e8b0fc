-- A daily has a day and no owner. A deleted challenge has used_at = 0 until the last of its rows is gone.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    owner BIGINT REFERENCES players ON DELETE CASCADE,
    day TEXT,
    due DOUBLE PRECISION,
    version BIGINT NOT NULL,
    set_at DOUBLE PRECISION NOT NULL,
    used_at DOUBLE PRECISION NOT NULL,
    terms BLOB NOT NULL,
    words BLOB NOT NULL
);
CREATE INDEX challenges_by_owner ON challenges (owner);
CREATE INDEX challenges_by_day ON challenges (day);
CREATE INDEX challenges_by_used_at ON challenges (used_at);

-- status is current, earlier (another was allowed) or removed. `game` is what the seat holds during play, and
-- the columns after it repeat parts of it. One who has deleted their data leaves no player, name or game.
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    challenge BIGINT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    player BIGINT REFERENCES players ON DELETE SET NULL,
    name TEXT NOT NULL,
    name_key TEXT,
    status TEXT NOT NULL,
    moves BIGINT NOT NULL DEFAULT 0,
    moved_at DOUBLE PRECISION NOT NULL,
    game BLOB,
    done BIGINT NOT NULL DEFAULT 0,
    finished BIGINT NOT NULL DEFAULT 0,
    score BIGINT NOT NULL DEFAULT 0,
    streak BIGINT NOT NULL DEFAULT 0,
    UNIQUE (challenge, name_key)
);
CREATE INDEX attempts_by_player ON attempts (player, challenge);

-- A row for each finished board. `wrong` has a line for each wrong try at the whole word.
CREATE TABLE answers (
    attempt BIGINT NOT NULL REFERENCES attempts ON DELETE CASCADE,
    word BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    points BIGINT NOT NULL,
    wrong TEXT NOT NULL,
    PRIMARY KEY (attempt, word)
) WITHOUT ROWID;

-- How many have finished a daily with each score. Each node counts apart, so that none waits for another.
CREATE TABLE tallies (
    challenge BIGINT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    score BIGINT NOT NULL,
    node TEXT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (challenge, score, node)
) WITHOUT ROWID;
