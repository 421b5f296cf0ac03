-- Version 1 of tabla's database. docs/database.md describes it.
-- Equities and losses are normalised to a cube of 1. Side 0 is the left player, side 1 the right.

CREATE TABLE matches (
  id      INTEGER PRIMARY KEY,  -- a hash of the plays, so the same in every database
  file    TEXT NOT NULL,
  number  INTEGER NOT NULL,     -- within the file, from 1
  format  TEXT,
  length  INTEGER NOT NULL,     -- 0 for money
  date    TEXT,                 -- 2023-11-26, 2023-11 or 2023
  event   TEXT,
  round   TEXT,
  site    TEXT,
  valid   INTEGER NOT NULL,
  omitted INTEGER NOT NULL,     -- actions that could not be judged
  engine  TEXT NOT NULL,        -- 'stored' if the analysis came with the file
  plies   INTEGER NOT NULL
);

CREATE TABLE records (
  match_id INTEGER PRIMARY KEY REFERENCES matches,
  record   TEXT NOT NULL        -- a file that tabla reads
);

CREATE TABLE sides (
  match_id       INTEGER NOT NULL REFERENCES matches,
  side           INTEGER NOT NULL,
  name           TEXT NOT NULL,
  score          INTEGER NOT NULL,
  won            INTEGER,           -- NULL for money or an unfinished match
  play_decisions INTEGER NOT NULL,  -- those counted in the PR
  play_loss      REAL NOT NULL,
  cube_decisions INTEGER NOT NULL,
  cube_loss      REAL NOT NULL,
  luck           REAL,
  net_luck       REAL,              -- less the opponent's, in match winning chance or points
  PRIMARY KEY (match_id, side)
) WITHOUT ROWID;
CREATE INDEX sides_by_name ON sides (name);

CREATE TABLE games (
  match_id      INTEGER NOT NULL REFERENCES matches,
  game          INTEGER NOT NULL,  -- from 1
  left_score    INTEGER NOT NULL,  -- as the game starts
  right_score   INTEGER NOT NULL,
  winner        INTEGER,           -- a side; NULL if unfinished
  points        INTEGER NOT NULL,
  left_net_luck REAL,
  PRIMARY KEY (match_id, game)
) WITHOUT ROWID;

CREATE TABLE decisions (
  match_id   INTEGER NOT NULL REFERENCES matches,
  number     INTEGER NOT NULL,  -- within the match, from 1
  game       INTEGER NOT NULL,
  move       INTEGER NOT NULL,
  side       INTEGER NOT NULL,
  kind       TEXT NOT NULL,     -- play, double, take
  phase      TEXT NOT NULL,
  xgid       TEXT NOT NULL,
  gnubg_id   TEXT NOT NULL,
  dice       INTEGER,           -- 65 for a six and a five
  played     TEXT NOT NULL,
  best       TEXT NOT NULL,
  equity     REAL,
  loss       REAL NOT NULL,
  loss_mwc   REAL,              -- for money, in points
  skill      TEXT NOT NULL,     -- ok, doubtful, bad, very-bad
  cube_error TEXT,
  counted    INTEGER NOT NULL,  -- in the PR
  luck       REAL,
  PRIMARY KEY (match_id, number)
) WITHOUT ROWID;

-- The best few choices and the one that was made, for each decision that lost something.
CREATE TABLE options (
  match_id        INTEGER NOT NULL REFERENCES matches,
  decision        INTEGER NOT NULL,  -- its number
  rank            INTEGER NOT NULL,  -- from 1
  choice          TEXT NOT NULL,
  played          INTEGER NOT NULL,
  equity          REAL,
  plies           INTEGER NOT NULL,
  win             REAL,
  win_gammon      REAL,
  win_backgammon  REAL,
  lose_gammon     REAL,
  lose_backgammon REAL,
  PRIMARY KEY (match_id, decision, rank)
) WITHOUT ROWID;

CREATE TABLE rolls (
  match_id      INTEGER NOT NULL REFERENCES matches,
  number        INTEGER NOT NULL,  -- within the match, from 1
  game          INTEGER NOT NULL,
  side          INTEGER NOT NULL,
  dice          INTEGER NOT NULL,
  opening       INTEGER NOT NULL,
  closed_points INTEGER,           -- against a checker on the bar; else NULL
  entered       INTEGER,
  luck          REAL,
  PRIMARY KEY (match_id, number)
) WITHOUT ROWID;

CREATE TABLE aliases (
  handle TEXT PRIMARY KEY,
  player TEXT NOT NULL
) WITHOUT ROWID;

-- A trigger, because SQLite's own cascades are off in every program that does not ask for them.
CREATE TRIGGER forget_match AFTER DELETE ON matches BEGIN
  DELETE FROM records WHERE match_id = old.id;
  DELETE FROM sides WHERE match_id = old.id;
  DELETE FROM games WHERE match_id = old.id;
  DELETE FROM decisions WHERE match_id = old.id;
  DELETE FROM options WHERE match_id = old.id;
  DELETE FROM rolls WHERE match_id = old.id;
END;

-- A row for each player and match, with handles joined.
CREATE VIEW player_matches AS
SELECT coalesce(own_alias.player, own.name) AS player,
       coalesce(other_alias.player, other.name) AS opponent,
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
LEFT JOIN aliases AS other_alias ON other_alias.handle = other.name;

CREATE VIEW player_totals AS
SELECT player, count(*) AS matches, sum(won) AS won, sum(decisions) AS decisions,
       sum(loss) AS loss, 500 * sum(loss) / sum(decisions) AS pr
FROM player_matches
GROUP BY player;

CREATE VIEW player_decisions AS
SELECT player, opponent, date, file, length, decisions.*
FROM player_matches JOIN decisions USING (match_id, side);

CREATE VIEW errors AS
SELECT * FROM player_decisions WHERE skill <> 'ok';
