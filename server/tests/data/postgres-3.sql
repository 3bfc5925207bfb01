CREATE TABLE liars_dice (schema_version INTEGER NOT NULL);
INSERT INTO liars_dice VALUES (3);
CREATE TABLE rooms (
    code TEXT COLLATE "C" PRIMARY KEY,
    version BIGINT NOT NULL,
    due BIGINT NOT NULL,
    create_key TEXT COLLATE "C" UNIQUE,
    rounds BIGINT NOT NULL,
    state TEXT
);
ALTER TABLE rooms ALTER COLUMN state SET STORAGE MAIN, SET (toast_tuple_target = 8160);
CREATE INDEX rooms_by_due ON rooms (due);
CREATE TABLE rounds (
    code TEXT COLLATE "C" NOT NULL,
    number BIGINT NOT NULL,
    round TEXT NOT NULL,
    PRIMARY KEY (code, number)
);
CREATE TABLE sightings (
    code TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    node BIGINT NOT NULL,
    members TEXT NOT NULL,
    PRIMARY KEY (code, node)
);
CREATE INDEX unused_lobbies ON rooms (due) WHERE rounds = 0 AND state LIKE '%"game_number":0,%';

CREATE TABLE past_games (
    code TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (code, number)
);
CREATE INDEX slow_rooms ON rooms (code) WHERE state LIKE '%"slow":true%';

CREATE TABLE keys (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);
