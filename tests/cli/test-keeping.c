/* What a database keeps of several records and analyses of a match, and of its older versions. */
#include <criterion/criterion.h>

#include "support/program.h"

/* game.mat is a game that Ann resigns to Bob. `keep` stores matches, and gives only its notices. */
#define SETUP                                                                                      \
  "cp \"$TOP\"/tests/data/database/* .; keep () { tabla analyse --plies 0 --brief --threads 1"     \
  " --db \"$@\" 2>&1 > /dev/null | sed 's/^tabla: //; s/ by tabla-[0-9a-f]*//g; s/; .*//'; };"     \
  " list () { tabla matches --db $1 --json | jq -cs \"map($2)\"; };"                               \
  " shell () { printf '%s\\n' 'relational setup SQLite-database=a.db'"                             \
  " 'set analysis chequerplay evaluation plies 1' 'set analysis cubedecision evaluation plies 1'"  \
  " \"$@\" 'relational add match' | tabla -t -q -r; }; "

static void
expect_story (const char *commands, const char *expected)
{
  g_autoptr (Outcome) run = program_run ("%s%s", SETUP, commands);

  cr_expect_str_eq (run->out, expected, "%s\ngave:\n%s%s", commands, run->out, run->err);
}

Test (keeping, the_deeper_analysis_stays_unless_redo_asks_and_each_replacement_is_told)
{
  expect_story (
      "keep a.db game.mat; keep a.db game.mat --plies=1 2>&1 | tail -1; keep a.db game.mat;"
      " list a.db .plies; rm game.mat; keep a.db --redo; list a.db .plies",
      "game.mat (1-ply) replaced the stored game.mat (0-ply): it is deeper\n[1]\n"
      "game.mat (0-ply) replaced the stored game.mat (1-ply): --redo asks for it\n[0]\n");
}

Test (keeping, no_face_replaces_a_whole_analysis_with_a_part)
{
  expect_story (
      "keep a.db game.mat; cp a.db whole.db;"
      " shell 'import auto game.mat' 'first game' 'next 3' 'analyse move'"
      " 'save match part.sgf' | grep -c 'is kept: it is more complete';"
      " tabla analyse --db part.db --stored part.sgf > /dev/null; list part.db .complete;"
      " tabla merge --db a.db part.db; tabla analyse --db a.db --stored --redo part.sgf 2>&1 | "
      "grep -c kept;"
      " list a.db '[.complete, .plies]';"
      " tabla merge --db part.db whole.db 2>&1 | grep -c replaced; list part.db .complete",
      "1\n[false]\npart.db: 0 added, 1 already there\n1\n[[true,0]]\n2\n[true]\n");
}

Test (keeping, an_imported_analysis_keeps_its_credit_and_outlives_a_shallower_redo)
{
  expect_story ("tabla analyse --plies 1 game.mat -o game.sgf > /dev/null;"
                " shell 'load match game.sgf' 'first game' 'next 3' 'analyse move' > /dev/null;"
                " keep a.db --redo; list a.db '[.engine, .plies]'",
                "game.sgf is left out, and the stored game.sgf (1-ply, imported) is kept: it is "
                "deeper\n[[\"stored\",1]]\n");
}

Test (keeping, a_match_that_grew_or_was_corrected_replaces_its_earlier_self_for_good)
{
  expect_story ("head -n 14 game.mat > early.mat; keep a.db early.mat; cp a.db b.db;"
                " keep a.db game.mat; keep a.db early.mat; tabla merge --db b.db a.db 2> /dev/null;"
                " list b.db .file",
                "game.mat (0-ply) replaced the stored early.mat (0-ply): the match has grown\n"
                "early.mat is left out, and the stored game.mat (0-ply) is kept: it is a longer "
                "record of this match\n"
                "a.db: 0 added, 1 already there, 1 of them replaced\n[\"game.mat\"]\n");
  expect_story ("sed 's/Wins 2/Wins 1/' game.mat > fixed.mat; keep a.db game.mat;"
                " keep a.db game.mat fixed.mat | grep -c 'was corrected';"
                " keep a.db game.mat fixed.mat | grep -c replaced; list a.db .file",
                "1\n0\n[\"fixed.mat\"]\n");
}

Test (keeping, a_merge_follows_corrections_in_either_order)
{
  expect_story ("sed 's/Wins 2/Wins 1/' game.mat > fixed.mat; keep old.db game.mat;"
                " cp old.db new.db; keep new.db fixed.mat > /dev/null;"
                " { tabla merge --db a.db old.db new.db; tabla merge --db b.db new.db old.db; }"
                " > /dev/null; list a.db .file; list b.db .file",
                "[\"fixed.mat\"]\n[\"fixed.mat\"]\n");
}

Test (keeping, a_file_that_has_gained_a_fault_replaces_its_sound_self_only_with_redo)
{
  expect_story ("keep a.db game.mat; sed -i 's/ 2) 32:/ 2) 42:/' game.mat; keep a.db game.mat;"
                " keep a.db --redo game.mat | grep -c replaced; list a.db .valid",
                "game.mat is left out, and the stored game.mat (0-ply) is kept: it is this match "
                "with fewer faults\n1\n[false]\n");
}

Test (keeping, where_it_is_unclear_both_are_kept_and_that_is_said_once)
{
  expect_story ("head -n 14 game.mat | sed s/Bob/Cy/ > other.mat; keep a.db game.mat other.mat;"
                " keep a.db game.mat other.mat; list a.db .file",
                "other.mat may be the same match as the stored game.mat, but that is unclear, so "
                "both are kept\n[\"game.mat\",\"other.mat\"]\n");
}

Test (keeping, names_fold_and_dates_are_read_but_never_guessed)
{
  expect_story (
      "one () { { echo \"; [EventDate \\\"$2\\\"]\"; echo '; [Event \"ÉCOLE\"]';"
      " grep -v '^;' short.mat | sed \"s/Cy/$1/\"; } > \"$3.mat\"; };"
      " one René 25.03.2024 a; one RENÉ '5 March 2024' b; one \"$(printf 'rene\\314\\201')\""
      " 05/03/2024 c; one rené 2024 d; sed -i s/Bob/Cy/ c.mat; sed -i s/Bob/Di/ d.mat;"
      " keep a.db [abcd].mat | grep -c 'stored undated'; list a.db .date;"
      " tabla stats --db a.db --player rEné --event école --json | jq -c '[.player, .matches]';"
      " tabla stats --db a.db --player rené --until 2024-03 --json 2>&1 > out;"
      " jq -c '[.matches, .undated_left_out]' out;"
      " tabla stats --db a.db --player Renata --alias rené --json | jq .matches;"
      " tabla stats --db a.db --unalias RENÉ --csv | sed -n 2p | cut -d, -f1,2",
      "1\n[null,\"2024\",\"2024-03-05\",\"2024-03-25\"]\n[\"René\",4]\n"
      "tabla: 2 undated matches are left out by the filter of dates\n[2,2]\n4\nRené,4\n");
}

Test (keeping, a_money_game_that_version_1_took_for_a_match_is_not_stored_twice)
{
  static const char *const ways[] = { "keep a.db galaxy.mat", "keep a.db --redo",
                                      "keep b.db galaxy.mat; tabla merge --db a.db b.db 2>&1" };

  for (size_t i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autofree char *story
          = g_strdup_printf ("cp version-1-misread.db a.db; tabla stats --db a.db 2>&1 | grep -c"
                             " 'as match play'; { %s; } | grep -c 'money game taken for a match';"
                             " tabla merge --db a.db version-1-misread.db > /dev/null;"
                             " list a.db '[.length, .date]'",
                             ways[i]);

      expect_story (story, "1\n1\n[[0,\"2024-03-25\"]]\n");
    }
}

Test (keeping, every_version_opens_and_knows_its_matches)
{
  expect_story (
      "tabla stats --db version-1.db --csv | cut -d, -f1-4;"
      " tabla analyse --plies 0 --db version-1.db --json long.mat short.mat | jq -r .database",
      "player,matches,decisions,pr\nAnn,2,8,68.957563\nBob,2,8,109.00725\nknown\nknown\n");
  expect_story (
      "tabla stats --db version-2.db --csv | cut -d, -f1-4; keep version-2.db short.mat;"
      " tabla find --db version-2.db --away 5-5 --pattern 'me:bar=1 opp:5=2' --limit 1 --queries;"
      " head -n 14 game.mat | keep version-2.db - | grep -c 'left out';"
      " tabla quiz --db version-2.db --limit 1 2>&1 < /dev/null | grep -o 'XGID.*'",
      "player,matches,decisions,pr\nAnn,3,23,25.057522\nBob,3,31,31.969774\n"
      "XGID=a-bBBBDCB---b---aa-bcab---:0:0:-1:00:0:0:0:5:10\n1\n"
      "XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:0:0:0:3:10\n");
}

Test (keeping, merge_leaves_an_old_shard_as_it_was)
{
  expect_story ("cp version-1.db old.db; tabla merge --db a.db old.db; cmp old.db version-1.db",
                "old.db: 2 added, 0 already there\n");
}

Test (keeping, matches_are_removed_all_or_none)
{
  expect_story ("cp version-1.db a.db; id=$(list a.db .id | jq -r .[0]);"
                " tabla matches --db a.db --remove $id 7; echo $?; list a.db 1;"
                " tabla matches --db a.db --remove $id | tail -1; list a.db 1",
                "2\n[1,1]\n1 match removed.\n[1]\n");
}
