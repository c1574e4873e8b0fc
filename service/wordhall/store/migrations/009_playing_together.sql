ALTER TABLE members ADD COLUMN team BIGINT;

-- What a player has offered for a race on the players' own words.
ALTER TABLE members ADD COLUMN offer_word TEXT;
ALTER TABLE members ADD COLUMN offer_clue TEXT;

-- The keys tried, parted by spaces. Like `board`, they go when the next round begins.
ALTER TABLE boards ADD COLUMN guessed TEXT;

-- The results of a round that was played between sides, once it has ended.
ALTER TABLE rounds ADD COLUMN sides BLOB;
