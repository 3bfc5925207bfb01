-- The lobbies that have never started a game, which make space when the server is full.
CREATE INDEX unused_lobbies ON rooms (due) WHERE rounds = 0 AND state LIKE '%"game_number":0,%';

-- Each room's latest games before the one on its table, as JSON, for a device that missed their end.
CREATE TABLE past_games (
    code TEXT COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (code, number)
);
