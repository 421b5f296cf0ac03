#!/usr/bin/env python3
"""Random command sequences through tabla and gnubg, comparing IDs, score and turn after each.

With no arguments it tests a quick sample, where gnubg is installed. `test_state_against_gnubg.py
FIRST COUNT` tries COUNT seeds, and prints the shortest sequence for each kind of difference.
"""
import base64
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from deliberate import STEP, comparable, is_deliberate, last_deed, repeats_roll
from random_commands import FIELDS, KINDS, playing, start

TOP = Path(__file__).resolve().parents[2]
TABLA = os.path.abspath(os.environ.get("TABLA", TOP / "build/tabla"))
SKIPPED = 77
GNUBG = shutil.which("gnubg") or shutil.which("/usr/games/gnubg")
LENGTH = 30
SEQUENCES_A_PROCESS = 100
MARK = "END-OF-REPLY"
QUESTIONS = f"help {MARK}\nshow board\nshow turn\nshow score\nhelp {MARK}\n"


def read_state(text):
    state = {}
    if ids := re.search(r"Position ID: (\S+)\n +Match ID +: (\S+)", text):
        state["board"] = ids[1]
        bits = int.from_bytes(base64.b64decode(ids[2]), "little")
        for name, width in FIELDS:
            state[name], bits = bits % (1 << width), bits >> width
    if score := re.search(r"after (\d+) games?\) is: \S+ (\d+), \S+ (\d+) \(([^)]*)", text):
        state["games"], state["score"], state["rules"] = score[1], score.group(2, 3), score[4]
    if turn := re.search(r"\S+ in on (move|roll)|No game is being played", text):
        state["turn"] = turn[0]
    return state


class Live:
    """tabla on a pipe, so that each command can be chosen to suit the position."""

    def __init__(self, folder):
        self.process = subprocess.Popen([TABLA, "-t", "-q", "-r"], cwd=folder, text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=subprocess.STDOUT)

    def read(self):
        lines = []
        while MARK not in (line := self.process.stdout.readline()):
            assert line, "tabla has ended"
            lines.append(line)
        return "".join(lines)

    def send(self, command):
        print(command, QUESTIONS, sep="\n", end="", file=self.process.stdin, flush=True)
        return self.read(), read_state(self.read())


def invent(seed, tabla):
    """A sequence of commands, and tabla's state after each."""
    rng = random.Random(seed)
    commands = ["\n".join(start(rng))]
    states = [tabla.send(commands[0])[1]]
    kinds = [kind for kind in KINDS if rng.random() < 0.5]
    while len(commands) <= LENGTH:
        candidates = (rng.choice(kinds)(rng) if kinds and rng.random() < 0.45
                      else playing(rng, states[-1], tabla) for _ in range(10))
        commands.append(next((command for command in candidates
                              if not is_deliberate(command, states[-1], commands)), "new match 5"))
        states.append(tabla.send(commands[-1])[1])
    return commands, states


def run_gnubg(sequences, folder):
    """gnubg's states in each sequence. Where it crashes they stop, and a new process goes on."""
    results = []
    while rest := sequences[len(results):]:
        script = "".join(f"{command}\n{QUESTIONS}" for commands in rest for command in commands)
        output = subprocess.run([GNUBG, "-t", "-q", "-r"], input=script, cwd=folder, text=True,
                                env={"HOME": folder, "LC_ALL": "C"}, capture_output=True).stdout
        states = [read_state(text) for text in output.split(MARK)[1:-1:2]]
        for commands in rest:
            results.append(states[:len(commands)])
            del states[:len(commands)]
            if len(results[-1]) < len(commands):
                break
    return results


def first_difference(commands, ours, theirs):
    """How many states agree, and the fields of the next as {field: (tabla's, gnubg's)}."""
    for count, pair in enumerate(zip(ours, theirs), 1):
        mine, other = (comparable(state, commands[:count]) for state in pair)
        # Before a game's first roll gnubg has no board.
        at_start = "board" not in other and re.match(STEP, last_deed(commands[:count]))
        fields = {key: (mine.get(key), other.get(key))
                  for key in (("games", "score") if at_start else {*mine, *other})
                  if mine.get(key) != other.get(key)}
        if fields:
            stepped = re.match(STEP, commands[count - 1])
            rolled = {"die", "other_die", "roller"} & set(fields) and not stepped
            return count - 1, {} if rolled and repeats_roll(theirs[:count]) else fields
    return len(theirs), {}


def write_records(folder):
    shutil.copy(TOP / "tests/data/shell/match.mat", folder)
    # Its one game must not reach match point: docs/gnubg.md says how gnubg differs there.
    commands = ("set threads 1", "set player 0 human", "set automatic game off", "set seed 1",
                "new match 11", "end game", "export match mat whole.mat", "save match whole.sgf")
    subprocess.run([TABLA, "-r", "--strict"], input="\n".join(commands), cwd=folder, check=True,
                   capture_output=True, text=True)


def compare(seeds):
    """The differences, as commands and {field: (tabla's, gnubg's)}, and the states compared."""
    differences, compared = [], 0
    with tempfile.TemporaryDirectory() as folder:
        write_records(folder)
        for first in range(0, len(seeds), SEQUENCES_A_PROCESS):
            tabla = Live(folder)
            with tabla.process:
                trials = [invent(seed, tabla) for seed in seeds[first:first + SEQUENCES_A_PROCESS]]
            answers = run_gnubg([commands for commands, _ in trials], folder)
            for (commands, ours), theirs in zip(trials, answers):
                agreed, fields = first_difference(commands, ours, theirs)
                compared += agreed
                differences += [(commands[:agreed + 1], fields)] if fields else []
    return differences, compared


def describe(differences):
    kinds = {}
    for commands, fields in sorted(differences, key=lambda difference: len(difference[0])):
        words = re.match(r"[a-z ]*", re.sub(r" \S*[A-Z].*", "", commands[-1]))[0].strip()
        kinds.setdefault((words, *sorted(fields)), []).append((commands, fields))
    lines = []
    for _, found in sorted(kinds.items()):
        (opening, *commands), fields = found[0]
        lines += [f"{len(found)} like: " + "; ".join(opening.splitlines()[-2:] + commands),
                  f"    tabla, gnubg: {fields}"]
    return "\n".join(lines)


class AgainstGnubg(unittest.TestCase):
    def test_the_state_is_the_same_after_every_command(self):
        differences, compared = compare(range(60))
        self.assertFalse(differences, "\n" + describe(differences))
        self.assertGreater(compared, 50 * LENGTH)


if __name__ == "__main__":
    if not GNUBG:
        print("gnubg is not installed.")
        sys.exit(SKIPPED)
    if len(sys.argv) != 3:
        unittest.main()
    found, count = compare(range(int(sys.argv[1]), int(sys.argv[1]) + int(sys.argv[2])))
    print(f"{describe(found)}\n{len(found)} sequences differ; {count} states were compared")
    sys.exit(bool(found))
