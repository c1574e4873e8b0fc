-- Whether `share` also lets anyone copy the list, and host rooms with it.
ALTER TABLE lists ADD COLUMN copyable BIGINT NOT NULL DEFAULT 0;
