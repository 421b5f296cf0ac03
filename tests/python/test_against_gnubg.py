#!/usr/bin/env python3
"""Compares the Python module's results with gnubg's, key by key, where gnubg is installed.

With no arguments it takes a quick sample. For more: --positions 3000 --matches 40 [RECORD...]
Both programs read the analysis that gnubg has saved, so those figures must agree closely. Only
what each program's own network judges is given more room.
"""
import argparse
import collections
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

TABLA = os.path.abspath(os.environ.get("TABLA", "build/tabla"))
GNUBG = shutil.which("gnubg") or shutil.which("/usr/games/gnubg")
SKIPPED = 77
RESIGNED = 3
FIGURE = re.compile(r" *[-+]?\d+\.\d+")

# By the start of a value's path. The first that fits holds.
TOLERANCES = (("evaluate", 0.2), ("cfevaluate", 0.6), ("hint", 0.6), ("rolls", 0.03),
              ("bearoff", 0.01), ("", 0.002))

# Two networks may be far apart on one random board in ten, but not on more.
JUDGED = re.compile(
    r"evaluate|cfevaluate\.(right|no-double|take)|hint\.best.*\.(equity|score|probs)")
OUTLIERS = 0.1

# The differences that docs/python.md and docs/gnubg.md list. A pattern is matched against the path
# and the start of the two values, joined by " | ".
DELIBERATE = re.compile("|".join((
    r"(cubeinfo|calcgammonprice)\.beavers \| 1 \| 0",
    r"cfevaluate\.name \| Cube not available \| Unknown",
    r"match\.match-info\.result \| -?1 ",
    r"match.*\.stats\.O\.dice\.marked-rolls",
    r"match.*\.ppg-advantage\..*-ci ",
    r"\w+ \| 95% confidence interval",
    r"\w+ \| Snowie error rate +(\S+) +\(.*?\) +(\S+) .* \| Snowie error rate +\2 +\(.*?\) +\3 ",
    r"export \| Proper cube action: No (re)?double, take .* \| .*double, beaver",
    r"export \| \* +\d+\. .* \| \* +\?\? ",
    r"\w+ \| (Luck|Error based|Chequerplay errors).* n/a",
    r"match.*\.(luck-adjusted-result \| None|error-based-fibs-rating \| absent)",
    r"classifypos \| 10 \| 9",
)))


def run(program, folder, *flags, typed="", **names):
    subprocess.run([program, "-t", "-q", "-r", *flags], input=typed, text=True, cwd=folder,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True,
                   env={**os.environ, "HOME": folder, "XDG_CONFIG_HOME": folder, **names})


def play_matches(folder, seed, count):
    """gnubg plays itself, badly enough for every kind of error, and saves its analysis."""
    lines = ["set display off", "set player 0 name Ann", "set player 1 name Bob"]
    for what in "chequerplay", "cubedecision":
        lines += [f"set analysis {what} evaluation plies 0"]
        lines += [f"set player {side} {setting}" for side in (0, 1)
                  for setting in ("gnubg", f"{what} evaluation plies 0",
                                  f"{what} evaluation noise 0.05")]
    for number in range(count):
        games = ["new session", "new game", "new game"] if number % 2 else ["new match 5"]
        lines += [f"set seed {seed + number}", f"set automatic game {number % 2 == 0}",
                  f"set jacoby {number % 4 == 1}", *games, "analyse match",
                  f"save match {number}.sgf"]
    run(GNUBG, folder, typed="\n".join(lines).replace("True", "on").replace("False", "off") + "\n")
    return [f"{folder}/{number}.sgf" for number in range(count)]


def answers(program, folder, job):
    path = Path(folder, "answers")
    Path(folder, "job").write_text(json.dumps({**job, "answers": str(path)}))
    run(program, folder, "-p", Path(__file__).resolve().with_name("probe.py"), PROBE="job")
    return [json.loads(line) for line in path.read_text().splitlines()]


def same_line(ours, theirs, tolerance):
    """The last digit of a printed figure may be rounded the other way."""
    return FIGURE.sub("#", ours).split() == FIGURE.sub("#", theirs).split() and all(
        abs(float(a) - float(b)) <= max(tolerance, 1.5 * 10 ** -len(b.partition(".")[2]))
        for a, b in zip(FIGURE.findall(ours), FIGURE.findall(theirs)))


def comparable_cubes(ours, theirs):
    """The action must be the same where the equities of both programs stand in the same order."""
    def order(cube):
        doubled = min(cube["take"], cube["pass"])
        return (abs(cube["no-double"] - doubled) < 0.001, cube["no-double"] > doubled,
                cube["take"] < cube["pass"], cube["no-double"] > cube["pass"], cube["take"] < 0)

    # gnubg advises no beaver of a double that loses over two points.
    unclear = order(ours)[0] or theirs["take"] <= -2
    if theirs["action"] in (13, 14, 15):
        unsaid = ("take",)
    else:
        unsaid = ("action", "name") if order(ours) != order(theirs) or unclear else ()
    return ({key: cube[key] for key in cube if key not in unsaid} for cube in (ours, theirs))


def steps_in_order(move):
    return sorted(move[1:])


def differences(path, ours, theirs):
    if path == "cfevaluate":
        ours, theirs = comparable_cubes(ours, theirs)
    if path == "export" and re.match(r"\['list', '[^']* doubles to .*Too good", str(ours)):
        return  # gnubg misjudges this from the taker's side, if he cannot win a gammon
    if path == "navigated" and ours["state"] == RESIGNED:
        return  # gnubg takes a resignation as one more step
    if path.endswith(".move") and isinstance(ours, list) and isinstance(theirs, list):
        ours, theirs = str(steps_in_order(ours)), str(steps_in_order(theirs))
    tolerance = next(room for start, room in TOLERANCES if path.startswith(start))
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key in sorted({*ours, *theirs}):
            yield from differences(f"{path}.{key}", ours.get(key, "absent"),
                                   theirs.get(key, "absent"))
    elif isinstance(ours, list) and isinstance(theirs, list):
        found = (each for pair in zip(ours, theirs) for each in differences(path, *pair))
        if len(ours) == len(theirs):
            yield from found
        else:
            # What follows a missing item differs only for that reason.
            yield next(found, (f"{path} (length)", len(ours), len(theirs)))
    elif isinstance(ours, float) and isinstance(theirs, float):
        if abs(ours - theirs) > tolerance * max(1, abs(theirs)):
            yield path, ours, theirs
    elif isinstance(ours, str) and isinstance(theirs, str):
        if not same_line(ours, theirs, tolerance):
            yield path, ours, theirs
    elif ours != theirs:
        yield path, ours, theirs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--positions", type=int, default=60)
    parser.add_argument("--matches", type=int, default=2)
    parser.add_argument("records", nargs="*", type=os.path.abspath)
    options = parser.parse_args()
    if not GNUBG:
        return SKIPPED
    with tempfile.TemporaryDirectory() as folder:
        job = {"seed": options.seed, "positions": options.positions,
               "records": play_matches(folder, options.seed, options.matches) + options.records}
        ours, theirs = answers(TABLA, folder, job), answers(GNUBG, folder, job)
    found = collections.defaultdict(list)
    for (call, case, mine), (_, _, other) in zip(ours, theirs):
        for path, *values in differences(call, mine, other):
            if not DELIBERATE.match(" | ".join(map(str, (path, *values)))):
                found[path].append((case, *values))
    for path in filter(JUDGED.fullmatch, list(found)):
        outliers = len({case for case, _, _ in found[path]})
        if outliers <= OUTLIERS * options.positions:
            print(f"{path}: far apart on {outliers} of {options.positions} boards")
            del found[path]
    for path, cases in sorted(found.items()):
        print(f"{path}: {len(cases)} differ")
        for case, mine, other in cases[:3]:
            print(f"  {case[-90:]}\n    tabla {mine!r:.300}\n    gnubg {other!r:.300}")
    print(f"{len(ours)} answers of tabla's and {len(theirs)} of gnubg's; {len(found)} keys differ")
    return int(bool(found) or len(ours) != len(theirs) or len(ours) < options.positions)


if __name__ == "__main__":
    sys.exit(main())
