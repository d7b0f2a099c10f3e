-- Version 3: a ledger, lifetime totals, and what the books know of their cabinet.

-- The latest entries. Older ones move to ledger.db, so that this file stays small.
CREATE TABLE ledger (
    number INTEGER PRIMARY KEY,
    time REAL NOT NULL,
    entry TEXT NOT NULL,
    device TEXT,
    kind TEXT,
    value INTEGER NOT NULL,
    plays INTEGER NOT NULL,
    reason TEXT
);

ALTER TABLE takings ADD COLUMN money_unexplained INTEGER NOT NULL DEFAULT 0;
ALTER TABLE plays ADD COLUMN plays_removed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN plays_free INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN games_timed INTEGER NOT NULL DEFAULT 0;
UPDATE games SET games_timed = games_finished WHERE seconds_played > 0;

-- The daily tables, added up. `name` is a device, a game, or empty for the cabinet's own figures.
CREATE TABLE totals (
    name TEXT,
    figure TEXT,
    amount INTEGER NOT NULL,
    PRIMARY KEY (name, figure)
) WITHOUT ROWID;
INSERT INTO totals
SELECT name, figure.key, figure.value FROM (
    SELECT device AS name, json_object(
        'coins', sum(coins), 'money_in', sum(money_in),
        'money_recovered', sum(money_recovered), 'money_tested', sum(money_tested),
        'money_coin', sum(money_coin), 'money_note', sum(money_note),
        'money_card', sum(money_card), 'coins_unlisted', sum(coins_unlisted)
    ) AS sums FROM takings GROUP BY device
    UNION ALL
    SELECT '', json_object(
        'plays_bought', total(plays_bought), 'service_plays', total(service_plays)
    ) FROM plays
    UNION ALL
    SELECT game, json_object(
        'games_started', sum(games_started), 'games_finished', sum(games_finished),
        'games_abandoned', sum(games_abandoned), 'games_failed', sum(games_failed),
        'plays_spent', sum(plays_spent), 'plays_refunded', sum(plays_refunded),
        'continues', sum(continues), 'seconds_played', sum(seconds_played),
        'games_timed', sum(games_timed)
    ) FROM games GROUP BY game
), json_each(sums) AS figure;

-- Plays used since the money was last banked.
ALTER TABLE cabinet ADD COLUMN spent INTEGER NOT NULL DEFAULT 0 CHECK (spent >= 0);

-- Free play: whether the settings ask for it, and any spell of it from the service menu.
ALTER TABLE cabinet ADD COLUMN free_play INTEGER NOT NULL DEFAULT 0;
ALTER TABLE cabinet ADD COLUMN free_from REAL;
ALTER TABLE cabinet ADD COLUMN free_until REAL;

-- The file that these books were last run with, and whether it locked them or set a price.
ALTER TABLE cabinet ADD COLUMN config_file BLOB;
ALTER TABLE cabinet ADD COLUMN guarded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE cabinet ADD COLUMN day_starts TEXT NOT NULL DEFAULT '05:00';
UPDATE cabinet SET guarded = EXISTS (SELECT * FROM takings WHERE money_in > 0);

-- Crashes since the game or the run last moved on. It replaces records.failed_resumes.
ALTER TABLE cabinet ADD COLUMN crashes INTEGER NOT NULL DEFAULT 0;
UPDATE cabinet
SET crashes = coalesce((SELECT failed_resumes FROM records WHERE outcome IS NULL), 0);

-- How long a game has been played so far.
ALTER TABLE records ADD COLUMN seconds REAL NOT NULL DEFAULT 0;

-- Each name that the cabinet has had on an MQTT broker, and has not yet withdrawn.
CREATE TABLE mqtt_names (name TEXT PRIMARY KEY) WITHOUT ROWID;
