-- Version 4: the moves that a droid made for a phone that was away, as [seat, move number].

ALTER TABLE records ADD COLUMN stand_ins TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(stand_ins));
