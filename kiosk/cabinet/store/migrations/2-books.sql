-- Version 2: money by kind, takings by the hour, and collections. Version 1 took only coins.

ALTER TABLE takings ADD COLUMN money_coin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE takings ADD COLUMN money_note INTEGER NOT NULL DEFAULT 0;
ALTER TABLE takings ADD COLUMN money_card INTEGER NOT NULL DEFAULT 0;
ALTER TABLE takings ADD COLUMN coins_unlisted INTEGER NOT NULL DEFAULT 0;
UPDATE takings SET money_coin = money_in;

CREATE TABLE hourly (hour INTEGER PRIMARY KEY, money_in INTEGER NOT NULL);

-- All the money that the devices ever kept. `coin` is one coin's value, or 0 where none is told.
CREATE TABLE kept (
    kind TEXT,
    coin INTEGER,
    money INTEGER NOT NULL,
    PRIMARY KEY (kind, coin)
) WITHOUT ROWID;
INSERT INTO kept
SELECT 'coin', 0, coalesce(sum(money_in + money_recovered + money_tested), 0) FROM takings;

-- Each holds the lifetime totals at that moment, so a period is the difference of two rows.
CREATE TABLE collections (
    number INTEGER PRIMARY KEY,
    closed_at REAL NOT NULL,
    counted INTEGER,
    meters TEXT NOT NULL CHECK (json_valid(meters))
);
