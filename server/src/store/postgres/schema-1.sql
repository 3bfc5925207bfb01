CREATE TABLE rooms (
    code TEXT COLLATE "C" PRIMARY KEY,
    -- It goes on rising when a code is used again, so an old writer can never match a new room.
    version BIGINT NOT NULL,
    -- When a node must next look at the row, in milliseconds since 1970.
    due BIGINT NOT NULL,
    -- A digest of the key that created the room, so that a resend finds it.
    create_key TEXT COLLATE "C" UNIQUE,
    rounds BIGINT NOT NULL,
    -- The room as JSON, without its finished rounds. Null once it has expired.
    state TEXT
);

-- In the row and uncompressed while it fits a page, as each move writes it anew.
ALTER TABLE rooms ALTER COLUMN state SET STORAGE MAIN, SET (toast_tuple_target = 8160);
CREATE INDEX rooms_by_due ON rooms (due);

-- The finished rounds of each room's game as JSON, counted from 0. Those from `rooms.rounds` on are left
-- over from an earlier game.
CREATE TABLE rounds (
    code TEXT COLLATE "C" NOT NULL,
    number BIGINT NOT NULL,
    round TEXT NOT NULL,
    PRIMARY KEY (code, number)
);

-- Whom each node has seen in a room, as JSON.
CREATE TABLE sightings (
    code TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    node BIGINT NOT NULL,
    members TEXT NOT NULL,
    PRIMARY KEY (code, node)
);
