CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    -- It goes on rising when a code is used again, so an old writer can never match a new room.
    version INTEGER NOT NULL,
    -- When a server must next look at the row, in milliseconds since 1970.
    due INTEGER NOT NULL,
    -- A digest of the key that created the room, so that a resend finds it.
    create_key TEXT UNIQUE,
    -- The room as JSON. Null once it has expired.
    state TEXT
) STRICT;

CREATE INDEX rooms_by_due ON rooms (due);
CREATE INDEX live_rooms ON rooms (code) WHERE state IS NOT NULL;
