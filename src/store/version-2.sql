-- Takes tabla's database from version 1 to version 2. Every table, column, view and row stays.
-- derived.c then fills match_facts, match_keys, decision_gists and name_spellings.

ALTER TABLE options ADD COLUMN trials INTEGER NOT NULL DEFAULT 0 /* 0 unless it was rolled out */;
ALTER TABLE options ADD COLUMN standard_error REAL;

-- Offers to resign and their answers. They are apart so that no sum over `decisions` counts them.
CREATE TABLE resignation_decisions (
  match_id   INTEGER NOT NULL REFERENCES matches,
  number     INTEGER NOT NULL,  -- among the match's resignations, from 1
  game       INTEGER NOT NULL,
  move       INTEGER NOT NULL,
  side       INTEGER NOT NULL,
  kind       TEXT NOT NULL,     -- resign, accept
  phase      TEXT NOT NULL,     -- the rest are as in `decisions`
  xgid       TEXT NOT NULL,
  gnubg_id   TEXT NOT NULL,
  dice       INTEGER,
  played     TEXT NOT NULL,
  best       TEXT NOT NULL,
  equity     REAL,
  loss       REAL NOT NULL,
  loss_mwc   REAL,
  skill      TEXT NOT NULL,
  cube_error TEXT,
  counted    INTEGER NOT NULL,
  luck       REAL,
  PRIMARY KEY (match_id, number)
) WITHOUT ROWID;

-- Every answer in a quiz. It belongs to a position, and so outlives any analysis or match.
CREATE TABLE quiz_answers (
  xgid    TEXT NOT NULL,
  kind    TEXT NOT NULL,
  side    INTEGER NOT NULL,  -- who decides
  time    INTEGER NOT NULL,  -- in microseconds since 1970
  answer  TEXT,              -- NULL if the player gave up
  loss    REAL,
  correct INTEGER NOT NULL,
  PRIMARY KEY (xgid, kind, time)
) WITHOUT ROWID;

-- What decides which of two analyses or records of a match stays.
CREATE TABLE match_facts (
  match_id    INTEGER PRIMARY KEY REFERENCES matches,
  version     INTEGER NOT NULL,  -- a hash that any correction changes
  true_length INTEGER NOT NULL,  -- 0 for a money game that version 1 holds as a match
  faults      INTEGER NOT NULL,  -- errors in the record
  judged      INTEGER NOT NULL,  -- decisions
  gaps        INTEGER NOT NULL,  -- decisions that could have been judged, and were not
  rolled_out  INTEGER NOT NULL,  -- the errors were
  trials      INTEGER NOT NULL,
  usual_plies INTEGER NOT NULL,
  course      BLOB NOT NULL      -- four bytes for each step of the match
);

-- Hashes of parts of each course, by which a match that has grown or was corrected is found.
CREATE TABLE match_keys (
  key      INTEGER NOT NULL,
  match_id INTEGER NOT NULL REFERENCES matches,
  PRIMARY KEY (key, match_id)
) WITHOUT ROWID;
CREATE INDEX match_keys_by_match ON match_keys (match_id);

-- Records that a correction has replaced, and that must not replace it in turn.
CREATE TABLE superseded_versions (
  version INTEGER PRIMARY KEY
);

-- An index of the decisions, 48 bytes for each, that can be read whole for any question.
CREATE TABLE decision_gists (
  match_id    INTEGER PRIMARY KEY REFERENCES matches,
  left_gists  BLOB NOT NULL,
  right_gists BLOB NOT NULL
);

-- Names that stand for a player only because they differ from another in case or Unicode form.
CREATE TABLE name_spellings (
  spelling TEXT PRIMARY KEY,
  player   TEXT NOT NULL
) WITHOUT ROWID;

CREATE TRIGGER forget_match_facts AFTER DELETE ON matches BEGIN
  DELETE FROM resignation_decisions WHERE match_id = old.id;
  DELETE FROM match_facts WHERE match_id = old.id;
  DELETE FROM match_keys WHERE match_id = old.id;
  DELETE FROM decision_gists WHERE match_id = old.id;
END;

-- People may edit their decisions. tabla makes the missing gists anew when it opens the file.
CREATE TRIGGER gists_after_insert AFTER INSERT ON decisions BEGIN
  DELETE FROM decision_gists WHERE match_id = new.match_id;
END;
CREATE TRIGGER gists_after_update AFTER UPDATE ON decisions BEGIN
  DELETE FROM decision_gists WHERE match_id IN (old.match_id, new.match_id);
END;
CREATE TRIGGER gists_after_delete AFTER DELETE ON decisions BEGIN
  DELETE FROM decision_gists WHERE match_id = old.match_id;
END;
CREATE TRIGGER gists_after_resignation_insert AFTER INSERT ON resignation_decisions BEGIN
  DELETE FROM decision_gists WHERE match_id = new.match_id;
END;
CREATE TRIGGER gists_after_resignation_update AFTER UPDATE ON resignation_decisions BEGIN
  DELETE FROM decision_gists WHERE match_id IN (old.match_id, new.match_id);
END;
CREATE TRIGGER gists_after_resignation_delete AFTER DELETE ON resignation_decisions BEGIN
  DELETE FROM decision_gists WHERE match_id = old.match_id;
END;

-- As before, with spellings joined too.
DROP VIEW IF EXISTS player_matches;
CREATE VIEW player_matches AS
SELECT coalesce(own_spelling.player, own_alias.player, own.name) AS player,
       coalesce(other_spelling.player, other_alias.player, other.name) AS opponent,
       own.name AS handle, own.match_id, own.side, file, number, date, event, site, length,
       own.score, other.score AS opponent_score, own.won,
       own.play_decisions + own.cube_decisions AS decisions,
       own.play_loss + own.cube_loss AS loss,
       500 * (own.play_loss + own.cube_loss) / (own.play_decisions + own.cube_decisions) AS pr,
       500 * own.play_loss / own.play_decisions AS checker_pr,
       500 * own.cube_loss / own.cube_decisions AS cube_pr,
       own.luck, own.net_luck
FROM sides AS own
JOIN sides AS other ON other.match_id = own.match_id AND other.side = 1 - own.side
JOIN matches ON matches.id = own.match_id
LEFT JOIN aliases AS own_alias ON own_alias.handle = own.name
LEFT JOIN aliases AS other_alias ON other_alias.handle = other.name
LEFT JOIN name_spellings AS own_spelling ON own_spelling.spelling = own.name
LEFT JOIN name_spellings AS other_spelling ON other_spelling.spelling = other.name;
