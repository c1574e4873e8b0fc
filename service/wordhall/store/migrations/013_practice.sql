-- The days on which a pupil has done a practice, parted by spaces.
ALTER TABLE attempts ADD COLUMN days TEXT NOT NULL DEFAULT '';

-- How a list's practice link opens.
ALTER TABLE lists ADD COLUMN style TEXT NOT NULL DEFAULT 'letters';
ALTER TABLE lists ADD COLUMN prompt TEXT NOT NULL DEFAULT 'show';
