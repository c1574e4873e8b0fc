-- How many units a list has. Their names are stored with its words.
ALTER TABLE lists ADD COLUMN units BIGINT NOT NULL DEFAULT 0;
