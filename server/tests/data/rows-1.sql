INSERT INTO rooms VALUES ('BBBB', 7, 1798700000000, NULL, 0, NULL);
INSERT INTO rooms VALUES ('KRTM', 41, 1798190003000, 'key-Ana', 2, '{"format": 1,
 "members": [
  {"id": 0, "name": "Ana", "credentials": {"token": "token-Ana", "recovery": "BCDFGHJKLMNP", "key": "key-Ana"}, "commands": "AAAAAAAB////////", "gone": null, "lost_seat_to": null, "past_the_lock": false},
  {"id": 1, "name": "Ben", "credentials": {"token": "token-Ben", "recovery": "QRSTVWXZBCDF", "key": null}, "commands": "", "gone": null, "lost_seat_to": null, "past_the_lock": false},
  {"id": 2, "name": "Cho", "credentials": {"token": "token-Cho", "recovery": "GGGGGGGGGGGG", "key": "key-Cho"}, "commands": "AAAAAAAH", "gone": {"removed_at": 1798190000000}, "lost_seat_to": null, "past_the_lock": false},
  {"id": 3, "name": "Ben 2", "credentials": {"token": "token-new", "recovery": "HHHHHHHHHHHH", "key": "key-new"}, "commands": "", "gone": null, "lost_seat_to": null, "past_the_lock": false}],
 "host": 0,
 "locked": true,
 "settings": {"rules": {"ones": "aces", "calza": true, "spot_on": false, "palifico": true}, "dice": 2, "level": "relaxed", "bidding": "tapped", "in_person": false, "turn_seconds": 60, "forfeit": false},
 "chairs": [{"member": 0}, {"member": 1}, {"ai": "nori"}],
 "wins": [[{"ai": "nori"}, 1]],
 "game_number": 2,
 "game": {"table": {"format": 1, "players": [{"person": {"name": "Ana"}}, {"person": {"name": "Ben"}}, {"ai": {"character": "nori", "level": "relaxed"}}], "seed": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31], "bidding": "tapped", "guesses": [], "stand_ins": [1], "record": {"format": 1, "rules": {"ones": "aces", "calza": true, "spot_on": false, "palifico": true}, "dice": [1, 2, 2], "opener": 0, "rounds": [{"cups": [[], [5], [3, 6]], "moves": [[1, "1x5"]]}]}}, "sitters": [{"member": 0}, {"member": 1}, {"ai": "nori"}], "moved_at": 1798190001000, "ai_passed": true, "ready": [], "claim": null, "claims": 0},
 "requests": [{"from": 3, "of": 1, "approved": true}],
 "events": [{"number": 9, "kind": "emoted", "member": 0, "name": "Ana", "emote": "hmm", "at": 1798190002000}],
 "touched": 1798190002000}');
INSERT INTO rounds VALUES ('KRTM', 0, '{"round": {"cups": [[4], [2, 2], [3, 6]], "moves": [[0, "3x5"], [1, "liar"]]}, "guesses": []}');
INSERT INTO rounds VALUES ('KRTM', 1, '{"round": {"cups": [[], [2, 4], [3, 3]], "moves": [[1, "2x6"], [2, "liar"]]}, "guesses": [{"round": 1, "seat": 0, "bid": "2x6", "ones_bid": false, "verdict": "bluff"}]}');
