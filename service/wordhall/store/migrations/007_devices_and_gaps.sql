-- `last_seq` is the last request stored from a device. `held_from` is the seat's seq when the device took it,
-- for as long as it holds the seat, so that moves need write nothing here.
CREATE TABLE devices (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    device TEXT NOT NULL,
    epoch BIGINT NOT NULL,
    last_seq BIGINT NOT NULL,
    held_from BIGINT,
    PRIMARY KEY (player, device)
) WITHOUT ROWID;

-- When all of a player's own tries at room codes are back.
ALTER TABLE players ADD COLUMN code_tries_at DOUBLE PRECISION NOT NULL DEFAULT 0;

-- Time in which no server ran, or over which the clock jumped. A jump back ends before it began.
CREATE TABLE gaps (
    number BIGINT PRIMARY KEY,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION NOT NULL
);

ALTER TABLE nodes ADD COLUMN stopped BIGINT NOT NULL DEFAULT 0;
