-- quests_won repeats the quest record, so that the top ten never has to pass over guests.
CREATE TABLE accounts (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    quests_won BIGINT NOT NULL
);
CREATE INDEX accounts_by_quests_won ON accounts (quests_won DESC, player);
