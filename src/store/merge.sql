-- Adds the matches of the database attached as `shard`.

-- Of two copies of a match, the deeper analysis stays. Else the one stays whose file a single run
-- over a folder meets first, so that neither the shards nor their order change the result.
DELETE FROM main.matches WHERE id IN (
  SELECT id FROM shard.matches AS theirs JOIN main.matches AS ours USING (id)
  WHERE (-theirs.plies, replace(theirs.file, '/', char(1)), theirs.number)
      < (-ours.plies, replace(ours.file, '/', char(1)), ours.number));

CREATE TEMP TABLE arrivals AS SELECT id FROM shard.matches EXCEPT SELECT id FROM main.matches;

INSERT INTO main.matches SELECT * FROM shard.matches WHERE id IN temp.arrivals;
INSERT INTO main.records SELECT * FROM shard.records WHERE match_id IN temp.arrivals;
INSERT INTO main.sides SELECT * FROM shard.sides WHERE match_id IN temp.arrivals;
INSERT INTO main.games SELECT * FROM shard.games WHERE match_id IN temp.arrivals;
INSERT INTO main.decisions SELECT * FROM shard.decisions WHERE match_id IN temp.arrivals;
INSERT INTO main.options SELECT * FROM shard.options WHERE match_id IN temp.arrivals;
INSERT INTO main.rolls SELECT * FROM shard.rolls WHERE match_id IN temp.arrivals;

DROP TABLE temp.arrivals;

-- Our own joining of handles stands, and no handle may lead to another handle.
INSERT OR IGNORE INTO main.aliases
SELECT theirs.handle, coalesce(ours.player, theirs.player)
FROM shard.aliases AS theirs LEFT JOIN main.aliases AS ours ON ours.handle = theirs.player
WHERE theirs.handle NOT IN (SELECT player FROM main.aliases);
