-- The slow rooms, which have a limit of their own.
CREATE INDEX slow_rooms ON rooms (code) WHERE state LIKE '%"slow":true%';

-- Keys that the first node to need them has made, and that every node shares.
CREATE TABLE keys (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
) STRICT;
