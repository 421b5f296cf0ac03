#!/usr/bin/env python3
"""Sends the same requests to tabla's `external` server and to gnubg's, where that is installed.

The positions leave no room for judgement, so any difference is one of reading the board.
"""
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

TABLA = os.environ.get("TABLA", "build/tabla")
SKIPPED = 77
GNUBG = shutil.which("gnubg") or shutil.which("/usr/games/gnubg")

# The counts of the positive and the negative side, each by its own points.
ENTERING = ({25: 1}, {3: 1, 6: 14})
LAST_ROLL = ({2: 1, 5: 1}, {1: 1})
NEARLY_WON = ({2: 2}, {1: 1})
GAMMON = ({1: 2}, {12: 15})


def board(sides, turn=1, colour=1, direction=-1, score=(9999, 0, 0), dice=(0, 0), cube=(1, 1, 1),
          doubled=0, flags=(0, 0)):
    points = [0] * 26
    for sign, counts in zip((1, -1), sides):
        for point, count in counts.items():
            points[point if sign * colour * direction < 0 else 25 - point] += sign * count
    fields = (*score, *points, turn, *dice, 0, 0, *cube, doubled, colour, direction, 0, 25,
              0, 0, 0, 0, 0, 0, *flags)
    return "board:You:Opp:" + ":".join(map(str, fields))


def orientations(sides):
    """Every way to write the position with the first of SIDES on turn."""
    for turn, colour, direction in itertools.product((1, -1), repeat=3):
        yield {"sides": sides[::turn], "turn": turn, "colour": colour, "direction": direction}


class AgainstGnubg(unittest.TestCase):
    @classmethod
    def serve(cls, program):
        home = tempfile.TemporaryDirectory()
        cls.addClassCleanup(home.cleanup)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        commands = Path(home.name, "commands")
        commands.write_text("set evaluation chequerplay evaluation plies 0\n"
                            "set evaluation cubedecision evaluation plies 2\n"
                            f"set jacoby off\nexternal 127.0.0.1:{port}\n")
        server = subprocess.Popen([program, "-t", "-q", "-r", "-c", commands],
                                  stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                                  env={**os.environ, "HOME": home.name})
        cls.addClassCleanup(server.wait)
        cls.addClassCleanup(server.kill)
        for _ in range(300):
            try:
                with socket.create_connection(("127.0.0.1", port), timeout=30) as link:
                    stream = link.makefile("rw")
                cls.addClassCleanup(stream.close)
                return stream
            except ConnectionRefusedError:
                time.sleep(0.1)
        raise AssertionError(f"{program} does not listen")

    @classmethod
    def setUpClass(cls):
        cls.streams = [cls.serve(program) for program in (TABLA, GNUBG)]

    def ask_both(self, request):
        for stream in self.streams:
            print(request, file=stream, flush=True)
        return [stream.readline() for stream in self.streams]

    def assert_same(self, request):
        ours, theirs = self.ask_both(request)
        self.assertNotIn("Error", theirs, request)
        self.assertEqual(ours, theirs, request)
        return ours

    def test_plays(self):
        for sides, dice in ((ENTERING, (3, 3)), (ENTERING, (6, 6)), (GAMMON, (2, 1))):
            for written in orientations(sides):
                self.assert_same(board(**written, dice=dice))

    def test_cube_decisions_at_lopsided_scores(self):
        answers = set()
        for sides, score, doubled in itertools.product(
                (LAST_ROLL, NEARLY_WON), ((7, 4, 0), (7, 0, 4)), (0, 1)):
            for written in orientations(sides):
                own = written["turn"] == written["colour"]
                cube = (2, int(own), int(not own))
                request = board(**written, score=score, cube=cube, doubled=doubled)
                answers.add(self.assert_same(request))
        self.assertEqual(answers, {"roll\n", "double\n", "take\n", "drop\n"})

    def test_resignations(self):
        for written, points in itertools.product(orientations(GAMMON[::-1]), (1, 2)):
            self.assert_same(f"{board(**written)} resignation {points}")

    def test_evaluations(self):
        for score, flags, doubled, options in itertools.product(
                ((9999, 0, 0), (7, 1, 4), (7, 6, 3)), ((0, 0), (1, 1)), (0, 1),
                ("", "PLIES 1 CUBELESS")):
            for written in orientations(LAST_ROLL):
                text = board(**written, score=score, flags=flags, doubled=doubled)
                ours, theirs = self.ask_both(f"evaluation fibsboard {text} {options}")
                self.assertRegex(ours, r"^(\d\.\d{6} ){5}-?\d\.\d{6}\n$")
                for mine, other in zip(ours.split(), theirs.split()):
                    self.assertAlmostEqual(float(mine), float(other), delta=0.001, msg=text)


if __name__ == "__main__":
    if not GNUBG:
        print("gnubg is not installed.")
        raise SystemExit(SKIPPED)
    unittest.main()
