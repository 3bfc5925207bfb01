CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    -- It goes on rising when a code is used again, so an old writer can never match a new room.
    version INTEGER NOT NULL,
    -- When a server must next look at the row, in milliseconds since 1970.
    due INTEGER NOT NULL,
    -- A digest of the key that created the room, so that a resend finds it.
    create_key TEXT UNIQUE,
    rounds INTEGER NOT NULL,
    -- The room as JSON, without its finished rounds. Null once it has expired.
    state TEXT
) STRICT;

CREATE INDEX rooms_by_due ON rooms (due);
CREATE INDEX expired_rooms ON rooms (code) WHERE state IS NULL;

-- The finished rounds of each room's game as JSON, counted from 0. Those from `rooms.rounds` on are left
-- over from an earlier game.
CREATE TABLE rounds (
    code TEXT NOT NULL,
    number INTEGER NOT NULL,
    round TEXT NOT NULL,
    PRIMARY KEY (code, number)
) STRICT, WITHOUT ROWID;
