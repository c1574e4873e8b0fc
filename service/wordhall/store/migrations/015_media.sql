-- Pictures, and clips of the server's voice. `key` is a hash of who made it and what it is, so that nobody's
-- is made twice. A clip has no `data` until a node that has its `voice` has said its `script`.
CREATE TABLE media (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    type TEXT NOT NULL,
    size BIGINT NOT NULL,
    voice TEXT,
    script TEXT,
    queue BIGINT,
    needed_at DOUBLE PRECISION,
    retry_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    failures BIGINT NOT NULL DEFAULT 0,
    data BLOB
);
CREATE INDEX media_to_make ON media (queue, needed_at) WHERE script IS NOT NULL;

-- An address under which something is served, and what holds it. One with no holder is a recent upload.
CREATE TABLE media_links (
    address TEXT NOT NULL,
    media BIGINT NOT NULL REFERENCES media,
    player BIGINT REFERENCES players ON DELETE SET NULL,
    list TEXT REFERENCES lists ON DELETE CASCADE,
    challenge BIGINT REFERENCES challenges ON DELETE CASCADE,
    room BIGINT REFERENCES rooms ON DELETE CASCADE,
    loose_until DOUBLE PRECISION
);
CREATE INDEX media_links_by_address ON media_links (address);
CREATE INDEX media_links_by_media ON media_links (media);
CREATE INDEX media_links_by_player ON media_links (player);
CREATE INDEX media_links_by_list ON media_links (list);
CREATE INDEX media_links_by_challenge ON media_links (challenge);
CREATE INDEX media_links_by_room ON media_links (room);
CREATE INDEX media_links_by_end ON media_links (loose_until);
