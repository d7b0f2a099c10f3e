-- Version 2: runs of the Circuit, scores that say how far a run got, and phones' seats.

ALTER TABLE games ADD COLUMN continues INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN seconds_played INTEGER NOT NULL DEFAULT 0;

ALTER TABLE records ADD COLUMN hints TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(hints));

-- Version 1 counted power cuts here too, and only crashes may lead to a refund.
UPDATE records SET failed_resumes = 0;

-- The run in progress, if there is one.
CREATE TABLE runs (run TEXT NOT NULL CHECK (json_valid(run)));

-- Both are NULL for a single table.
ALTER TABLE scores ADD COLUMN tables_won INTEGER;
ALTER TABLE scores ADD COLUMN continues INTEGER;

-- The join code and who has joined with it, if a party is open.
CREATE TABLE parties (party TEXT NOT NULL CHECK (json_valid(party)));
