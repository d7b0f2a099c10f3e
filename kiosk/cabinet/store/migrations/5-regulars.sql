-- Version 5: regulars' cards and the night's knockout. A series' tally is in each game's set-up.

CREATE TABLE cards (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    card TEXT NOT NULL CHECK (json_valid(card))
);

-- The card that a score was made on. It stays when the card is erased, and then leads nowhere.
ALTER TABLE scores ADD COLUMN card TEXT;

-- The latest knockout, if there has been one.
CREATE TABLE knockouts (knockout TEXT NOT NULL CHECK (json_valid(knockout)));
