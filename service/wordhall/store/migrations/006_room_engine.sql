-- A move is checked against its room's version, so the copies of the race's fields go.
ALTER TABLE rooms DROP COLUMN open_turn;
ALTER TABLE rooms DROP COLUMN began_at;
ALTER TABLE rooms DROP COLUMN deadline;
ALTER TABLE rooms RENAME COLUMN race TO state;
ALTER TABLE rounds RENAME COLUMN turn TO round_id;
ALTER TABLE boards RENAME COLUMN turn TO round_id;
ALTER TABLE pulse RENAME TO heartbeat;

-- Earlier rounds get the only date that their room has.
ALTER TABLE rounds ADD COLUMN began_at DOUBLE PRECISION;
UPDATE rounds SET began_at = (SELECT used_at FROM rooms WHERE id = room);

-- Whether a player is connected goes with their seat, whose epoch says which connection that is.
-- `room` is the one that they last knew to be in, so that they can be told if they no longer are.
ALTER TABLE seats ADD COLUMN node TEXT;
ALTER TABLE seats ADD COLUMN away_since DOUBLE PRECISION;
ALTER TABLE seats ADD COLUMN room BIGINT;
UPDATE seats SET (room, node, away_since) = (
    SELECT m.room, m.node, m.away_since FROM members m WHERE m.player = seats.player AND status = 'in' LIMIT 1
) WHERE player IN (SELECT player FROM members WHERE status = 'in');
ALTER TABLE members DROP COLUMN node;
ALTER TABLE members DROP COLUMN away_since;

-- The columns of `Member`. A name_key now means only that the name is taken.
ALTER TABLE members ADD COLUMN typed_name TEXT;
ALTER TABLE members ADD COLUMN plays BIGINT NOT NULL DEFAULT 1;
ALTER TABLE members ADD COLUMN removed_from BIGINT;
ALTER TABLE members ADD COLUMN played BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN came_in BIGINT NOT NULL DEFAULT 0;
UPDATE members SET plays = 0 WHERE name_key IS NULL;
UPDATE members SET removed_from = 1, name_key = NULL WHERE status = 'kicked';
UPDATE members SET name_key = NULL WHERE status = 'left'
    AND NOT EXISTS (SELECT 1 FROM boards b WHERE b.player = members.player AND b.room = members.room);
UPDATE members SET played = (
    SELECT COUNT(*) FROM boards b JOIN rounds r ON r.room = b.room AND r.round_id = b.round_id
    WHERE b.player = members.player AND b.room = members.room
    AND r.race = (SELECT MAX(race) FROM rounds latest WHERE latest.room = members.room)
);
