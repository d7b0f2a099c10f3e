-- Version 2: how many games have begun since each control last fired.

CREATE TABLE switches (control TEXT PRIMARY KEY, quiet_games INTEGER NOT NULL);
