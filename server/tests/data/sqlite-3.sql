PRAGMA application_id = 1148544111;
PRAGMA user_version = 3;
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    due INTEGER NOT NULL,
    create_key TEXT UNIQUE,
    rounds INTEGER NOT NULL,
    state TEXT
) STRICT;
CREATE INDEX rooms_by_due ON rooms (due);
CREATE INDEX expired_rooms ON rooms (code) WHERE state IS NULL;
CREATE TABLE rounds (
    code TEXT NOT NULL,
    number INTEGER NOT NULL,
    round TEXT NOT NULL,
    PRIMARY KEY (code, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX unused_lobbies ON rooms (due) WHERE rounds = 0 AND state LIKE '%"game_number":0,%';

CREATE TABLE past_games (
    code TEXT NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (code, number)
) STRICT;
CREATE INDEX slow_rooms ON rooms (code) WHERE state LIKE '%"slow":true%';

CREATE TABLE keys (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
) STRICT;
