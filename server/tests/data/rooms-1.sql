PRAGMA application_id = 1148544111;
PRAGMA user_version = 1;
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    due INTEGER NOT NULL,
    create_key TEXT UNIQUE,
    state TEXT
) STRICT;

CREATE INDEX rooms_by_due ON rooms (due);
CREATE INDEX live_rooms ON rooms (code) WHERE state IS NOT NULL;
INSERT INTO rooms VALUES ('BBBB', 7, 1798700000000, NULL, NULL);
INSERT INTO rooms VALUES ('KRTM', 41, 1798190003000, 'key-Ana', '{"format": 1,
 "members": [
  {"id": 0, "name": "Ana", "credentials": {"token": "token-Ana", "recovery": "BCDFGHJKLMNP", "key": "key-Ana"}, "commands": [1, 18446744073709551615], "gone": null, "lost_seat_to": null, "past_the_lock": false},
  {"id": 1, "name": "Ben", "credentials": {"token": "token-Ben", "recovery": "QRSTVWXZBCDF", "key": null}, "commands": [], "gone": null, "lost_seat_to": null, "past_the_lock": false},
  {"id": 2, "name": "Cho", "credentials": {"token": "token-Cho", "recovery": "GGGGGGGGGGGG", "key": "key-Cho"}, "commands": [7], "gone": {"removed_at": 1798190000000}, "lost_seat_to": null, "past_the_lock": false},
  {"id": 3, "name": "Ben 2", "credentials": {"token": "token-new", "recovery": "HHHHHHHHHHHH", "key": "key-new"}, "commands": [], "gone": null, "lost_seat_to": null, "past_the_lock": false}],
 "host": 0,
 "locked": true,
 "settings": {"rules": {"ones": "aces", "calza": true, "spot_on": false, "palifico": true}, "dice": 2, "level": "relaxed", "bidding": "tapped", "in_person": false, "turn_seconds": 60, "forfeit": false},
 "chairs": [{"member": 0}, {"member": 1}, {"ai": "nori"}],
 "wins": [[{"ai": "nori"}, 1]],
 "game_number": 2,
 "game": {"table": {"format": 1, "players": [{"person": {"name": "Ana"}}, {"person": {"name": "Ben"}}, {"ai": {"character": "nori", "level": "relaxed"}}], "seed": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31], "bidding": "tapped", "guesses": [], "stand_ins": [1], "record": {"format": 1, "rules": {"ones": "aces", "calza": true, "spot_on": false, "palifico": true}, "dice": [2, 2, 2], "opener": 2, "rounds": [{"cups": [[1, 4], [2, 2], [3, 6]], "moves": [[2, "2x3"]]}]}}, "sitters": [{"member": 0}, {"member": 1}, {"ai": "nori"}], "moved_at": 1798190001000, "ai_passed": true, "ready": [], "claim": null, "claims": 0},
 "requests": [{"from": 3, "of": 1, "approved": true}],
 "events": [{"number": 9, "kind": "emoted", "member": 0, "name": "Ana", "emote": "hmm", "at": 1798190002000}],
 "touched": 1798190002000}');
