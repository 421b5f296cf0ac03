#!/usr/bin/env python3
"""The gnubg module, imported and under `tabla -p`. TABLA names the program."""
import contextlib
import io
import os
import signal
import subprocess
import sys
import tempfile
import textwrap
import unittest
import unittest.mock
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
TABLA = os.environ["TABLA"] = os.path.abspath(os.environ.get("TABLA", TOP / "build/tabla"))
sys.path.insert(0, str(TOP / "src/python"))
import gnubg  # noqa: E402

START = (0, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0)
QUICK = ("set player 0 human", "set automatic roll off", "set automatic game off",
         *(f"set {who} {what} evaluation plies 0" for who in ("evaluation", "analysis")
           for what in ("chequerplay", "cubedecision")))
MATCH = """\
 ; [EventDate "2024.03.09"]
 5 point match

 Game 1
 Ann : 0                        Bob : 0
  1) 31: 6/2                     42: 8/4 6/4
  2)  Doubles => 2                Takes
  3) 65: 24/13
      Wins 4 points
"""


def side(**points):
    return tuple(points.get(f"p{point}", 0) for point in range(1, 26))


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, TOP)
        os.chdir(folder.name)
        os.environ["HOME"] = os.environ["XDG_CONFIG_HOME"] = folder.name
        Path("a match.mat").write_text(MATCH)


class Imported(InFolder):
    def setUp(self):
        super().setUp()
        self.addCleanup(gnubg._detach)
        self.run_quietly(*QUICK)

    def run_quietly(self, *lines):
        for line in lines:
            result = gnubg._run(line, quietly=True)
            self.assertIsNone(result["error"], result["output"])

    def place(self, xgid):
        self.run_quietly("new game", f"set xgid XGID={xgid}")

    def test_before_a_game(self):
        self.assertIsNone(gnubg.board())
        self.assertIsNone(gnubg.match())
        self.assertRaisesRegex(ValueError, "no game", gnubg.hint)

    def test_the_position(self):
        self.place("-b----E-C---eE---c-e----B-:0:0:1:31:1:2:0:7:10")
        self.assertEqual(gnubg.board(), (START, START))
        self.assertEqual(gnubg.gnubgid(), "4HPwATDgc/ABMA:cInlACAACAAE")
        self.assertEqual(gnubg.posinfo(),
                         {"dice": (3, 1), "turn": 1, "resigned": 0, "doubled": 0, "gamestate": 1})
        cube = gnubg.cubeinfo()
        self.assertEqual((cube["score"], cube["matchto"], cube["cubeowner"]), ((2, 1), 7, -1))
        self.assertAlmostEqual(cube["gammonprice"][0][0], 0.9574, 3)
        self.assertAlmostEqual(gnubg.eq2mwc(0.3), 0.4500, 3)
        self.assertAlmostEqual(gnubg.mwc2eq(0.4), -0.4001, 3)
        self.assertIn("match to 7 points", gnubg.show("score"))

    def test_conversions(self):
        board = gnubg.positionfromid("sGfwATDgc/ABMA")
        self.assertEqual((board[0][4], board[1]), (2, START))
        self.assertEqual(gnubg.positionid([list(row) for row in board]), "sGfwATDgc/ABMA")
        self.assertEqual(gnubg.positionfromkey(gnubg.positionkey(board)), board)
        self.assertEqual(gnubg.pipcount(board), [163, 167])
        self.assertEqual(gnubg.positionbearoff(START), 461)
        self.assertEqual(gnubg.positionfrombearoff(2657)[:6], (0, 2, 2, 2, 2, 0))
        self.assertEqual(gnubg.parsemove("bar/22*/18 6/off"), ((25, 22), (22, 18), (6, 0)))
        self.assertEqual(gnubg.movetupletostring((25, 22, 22, 21, 0, 0), (side(p3=1), side(p25=1))),
                         "bar/22*/21")
        self.assertEqual([gnubg.errorrating(rate) for rate in (0.001, 0.01, 1)], [7, 4, 0])
        self.assertEqual([gnubg.luckrating(rate) for rate in (-1, -0.03, 0, 0.03, 1)], [*range(5)])
        self.assertAlmostEqual(gnubg.met(2)[0][0][1], 0.67736, 5)
        self.assertEqual([gnubg.classifypos((side(p1=1), side(**{point: 7})))
                          for point in ("p6", "p7", "p25")], [6, 8, 10])

    def test_judging_a_given_board(self):
        board = (side(p1=1), side(p2=1, p5=1))
        money = gnubg.cubeinfo(1, -1, 1, 0, (0, 0), 0)
        self.assertAlmostEqual(gnubg.evaluate(board, money)[0], 19 / 36, 3)
        self.assertEqual(gnubg.cfevaluate(board, money)[3:], (1.0, 0, "Double, take"))
        self.assertEqual(gnubg.cfevaluate(board, {"cube": 2, "cubeowner": 0, "move": 1})[4], 15)
        self.assertEqual(gnubg.findbestmove(board, money, {"plies": 1}, (2, 6)), (5, 0, 2, 0))

    def test_hint(self):
        self.place("-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10")
        best, second = gnubg.hint(2)["hint"]
        self.assertEqual((best["move"], best["eqdiff"], second["movenum"]), ("8/5 6/5", 0, 2))
        self.assertAlmostEqual(second["eqdiff"], second["equity"] - best["equity"], 5)
        self.assertEqual(len(gnubg.hint()["hint"]), 16)

    def test_move_filters(self):
        filters = gnubg.getevalhintfilter()
        filters[1].update(acceptmoves=2, extramoves=3, threshold=0.25)
        gnubg.setevalhintfilter(filters)
        self.assertEqual(gnubg.getevalhintfilter(), filters)

    def test_bad_values_name_their_fault(self):
        for fault, board, cube, search in (
                ("two rows", ((1,), START), None, None),
                ("more than 15", (START, side(p1=15, p2=1)), None, None),
                ("one point", (side(p1=1), side(p24=1)), None, None),
                ("cube", (START, START), {"cube": 3}, None),
                ("dictionary", (START, START), 7, None),
                ("plies", (START, START), None, {"plies": 40}),
                ("at most", [[0] * 600000], None, None)):
            self.assertRaisesRegex(ValueError, fault, gnubg.evaluate, board, cube, search)
        self.assertEqual(len(gnubg.evaluate((START, START))), 6)

    def test_match(self):
        self.run_quietly('import mat "a match.mat"', "analyse match")
        match = gnubg.match(statistics=1)
        info, (game,) = match["match-info"], match["games"]
        self.assertEqual((info["X"], info["date"], info["rules"]),
                         ({"name": "Ann"}, (9, 3, 2024), ("Crawford",)))
        self.assertEqual(game["info"], {"score-X": 0, "score-O": 0, "winner": "X",
                                        "points-won": 4, "resigned": True})
        self.assertEqual([(entry["player"], entry["action"]) for entry in game["game"]],
                         list(zip("XOXOXO", "move move double take move resign".split())))
        first = game["game"][0]
        played = first["analysis"]["moves"][first["analysis"]["imove"]]
        self.assertEqual((first["board"], first["dice"]), ("4HPwATDgc/ABMA", (3, 1)))
        self.assertEqual((first["analysis"]["skill"], played["move"]), ("very bad", first["move"]))
        self.assertEqual(game["game"][-1]["points"], 2)
        self.assertEqual(match["stats"]["X"]["cube"]["wrong-double-below-dp"], 1)
        self.assertEqual(set(gnubg.match(0, 0)["games"][0]["game"][0]),
                         {"action", "player", "dice", "move"})

    def test_an_interrupt_keeps_the_match_and_the_conversation(self):
        self.run_quietly('import mat "a match.mat"')
        gnubg._shell.channel.sendall(b'{"id": 0, "call": "position"}\n')
        gnubg._shell.child.send_signal(signal.SIGINT)
        self.assertEqual(len(gnubg.match()["games"]), 1)

    def test_navigate(self):
        self.run_quietly('import mat "a match.mat"')
        self.assertIsNone(gnubg.navigate())
        self.assertIsNone(gnubg.navigate(next=1))
        self.assertEqual(gnubg.posinfo()["turn"], 1)
        self.assertIsNone(gnubg.navigate(game=3))
        self.assertEqual(gnubg.navigate(next=9), (4, 0))
        self.assertRaises(ValueError, gnubg.navigate, -1)

    def test_a_script_can_tell_that_a_command_failed(self):
        Path("lines").write_text("frobnicate\nshow score\n")
        with contextlib.redirect_stdout(io.StringIO()):
            self.assertIsNone(gnubg.command("import mat none.mat"))
            self.assertIn("No such file", gnubg.lasterror())
            gnubg.command("show score", check=True)
            self.assertIsNone(gnubg.lasterror())
            for line in "frobnicate", "load commands lines":
                self.assertRaisesRegex(gnubg.CommandError, "frobnicate", gnubg.command, line, True)

    def test_a_misspelt_key_gets_a_warning(self):
        with self.assertWarnsRegex(UserWarning, "'ply' is no key of evalcontext"):
            gnubg.evaluate((START, START), gnubg.cubeinfo(), {"ply": 1})

    def test_another_network(self):
        self.run_quietly('import mat "a match.mat"')
        self.assertRaisesRegex(ValueError, "none.net", gnubg.usenetwork, "none.net")
        self.assertEqual(gnubg.usenetwork(TOP / "src/engine/tabla.net"), gnubg.usenetwork())
        self.assertEqual(len(gnubg.match()["games"]), 1)
        gnubg._detach()
        gnubg._network = None
        with unittest.mock.patch.dict(os.environ, TABLA_NETWORK="a match.mat"):
            for _ in range(2):
                self.assertRaisesRegex(RuntimeError, "TABLA_NETWORK.*a match", gnubg.board)

    def test_rolled_out_figures_say_so(self):
        self.place("-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:10")
        self.assertIs(type(gnubg.cfevaluate()), tuple)
        self.run_quietly("set rollout trials 3", "set rollout truncation enable on",
                         "set rollout cubedecision plies 0", "set rollout truncation plies 2",
                         *(f"set {who} {what} type rollout" for who in ("evaluation", "analysis")
                           for what in ("chequerplay", "cubedecision")))
        best, cube = gnubg.hint(1)["hint"][0], gnubg.cfevaluate()
        self.assertEqual((best["type"], best["details"]["trials"], cube.trials), ("rollout", 3, 3))
        self.assertTrue(best["details"]["score-std"] > 0 and cube.errors[1] > 0)
        self.assertIs(type(gnubg.evaluate(None, None, {"plies": 0})), tuple)
        self.run_quietly('import mat "a match.mat"', "analyse match")
        first, _, double = (each["analysis"] for each in gnubg.match()["games"][0]["game"][:3])
        self.assertEqual((first["moves"][0]["type"], double["type"]), ("rollout", "rollout"))
        self.assertTrue(first["moves"][0]["cubeful-eq-std"] > 0 and double["dt-cubeful-eq-std"] > 0)

    def test_the_result_of_a_session_is_that_of_its_last_game(self):
        self.run_quietly("new session", "set turn 1", "set board AQAABAAAAAAAAA", "set dice 2 1")
        self.assertEqual(gnubg.match()["match-info"]["result"], 0)
        self.run_quietly("1/off")
        self.assertEqual(gnubg.match()["match-info"]["result"], 1)


class Scripts(InFolder):
    def run_script(self, source, *flags, typed=""):
        Path("script.py").write_text(textwrap.dedent(source))
        return subprocess.run([TABLA, "-t", "-q", "-r", *flags, "-p", "script.py"], input=typed,
                              capture_output=True, text=True, timeout=60)

    def test_output_stays_in_order(self):
        done = self.run_script("""
            print("before", input())
            gnubg.command('import mat "a match.mat"')
            print("between")
            gnubg.command("show score")
            print("after", __name__)
            """, typed="typed\n")
        self.assertRegex(done.stdout, "(?s)before typed.*between\nThe score .*after __main__\n$")

    def test_output_can_be_caught_on_descriptor_1(self):
        done = self.run_script("""
            os.mkdir("below")
            os.rename("a match.mat", "below/moved.mat")
            os.chdir("below")
            gnubg.command("import mat moved.mat")
            with open("caught", "w") as caught:
                os.dup2(caught.fileno(), 1)
            gnubg.command("show score")
            """)
        self.assertIn("Ann 4, Bob 0", Path("below/caught").read_text(), done.stderr)

    def test_imports_are_those_of_plain_python(self):
        Path("below").mkdir()
        for name in "json.py", "stray.py", "below/socket.py":
            Path(name).write_text("ours = True")
        Path("below/real.py").write_text(textwrap.dedent("""
            import importlib.util, json, socket
            print(hasattr(json, "ours"), socket.ours, importlib.util.find_spec("stray"))
            """))
        Path("link.py").symlink_to("below/real.py")
        for program in ["python3"], [TABLA, "-t", "-q", "-r", "-p"]:
            done = subprocess.run([*program, "link.py"], capture_output=True, text=True, timeout=60)
            self.assertTrue(done.stdout.endswith("False True None\n"), done)

    def test_exit_statuses(self):
        self.assertEqual(self.run_script("sys.exit(3)").returncode, 3)
        done = self.run_script("gnubg.command('quit'); print('not reached')")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertNotIn("not reached", done.stdout)

    def test_an_exception_is_a_failed_command(self):
        done = self.run_script("\n1 / 0")
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stderr, 'call last\\):\n  File "script.py", line 2')
        self.assertEqual(self.run_script("1 / 0", "--strict").returncode, 2)
        self.assertIn("script.py", self.run_script("os._exit(1)").stderr)

    def test_a_forked_process_keeps_the_network_and_ends_alone(self):
        Path("other.net").symlink_to(TOP / "src/engine/tabla.net")
        done = self.run_script("""
            if os.fork() == 0:
                sys.exit(3)
            os.wait()
            os.unlink("other.net")
            if os.fork() == 0:
                gnubg.board()
            os.wait()
            """, "--network", "other.net")
        self.assertEqual((done.returncode, done.stderr.count("RuntimeError")), (0, 1))
        self.assertRegex(done.stderr, "the network: .*other.net")

    def test_the_settings_folder_stays_where_it_was(self):
        os.mkdir("elsewhere")
        self.run_script("os.chdir('elsewhere'); gnubg.command('save settings')", "-s", "prefs")
        self.assertEqual(list(Path().rglob("settings")), [Path("prefs/settings")])

    def test_a_script_that_loads_itself_is_stopped(self):
        done = self.run_script("gnubg.command('load python script.py')")
        self.assertIn("over 32 deep", done.stderr)


if __name__ == "__main__":
    unittest.main()
