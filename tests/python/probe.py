"""Runs under `-p` in tabla and in gnubg alike, and notes what the module answers.

PROBE names a JSON file with the `seed`, the number of `positions`, the `records` to load and the
file for the `answers`. An answer is a line of JSON: the call, the case that it was about, a value.
"""
import json
import os
import random
import re
import tempfile

import gnubg

with open(os.environ["PROBE"]) as file:
    JOB = json.load(file)
ANSWERS = open(JOB["answers"], "w")
RAW = {"cubeful": 1, "plies": 0, "deterministic": 1, "prune": 1, "noise": 0.0}
rng = random.Random(JOB["seed"])


def typed(value):
    """JSON would lose the difference between a tuple and a list."""
    if isinstance(value, dict):
        return {key: typed(item) for key, item in value.items()}
    if isinstance(value, (tuple, list)):
        return [type(value).__name__, *map(typed, value)]
    return value


def note(call, case, function, *arguments, **named):
    try:
        value = function(*arguments, **named)
    except Exception:
        value = "raises"
    print(json.dumps([call, case, typed(value)]), file=ANSWERS)
    return value


def ask(name, case, *arguments, **named):
    return note(name, case, getattr(gnubg, name), *arguments, **named)


def printed(line):
    with tempfile.TemporaryFile("w+") as caught:
        output = os.dup(1)
        os.dup2(caught.fileno(), 1)
        gnubg.command(line)
        os.dup2(output, 1)
        os.close(output)
        caught.seek(0)
        return caught.read().splitlines()


def exported():
    with tempfile.TemporaryDirectory() as folder:
        gnubg.command(f"export game text {folder}/game.txt")
        with open(f"{folder}/game.txt") as text:
            entries = text.read().partition("Output generated")[0].split("Move number")
    return [entry.splitlines() for entry in entries]


def random_board():
    """A bear-off, a race or a game in which both sides have built points."""
    reach, checkers = rng.choice(((6, 6), (6, 15), (11, 15), (24, 15), (24, 15)))
    rows = [[0] * 25, [0] * 25]
    left = [checkers if reach > 6 else rng.randint(1, checkers) for _ in rows]
    while any(left):
        side = rng.randrange(2)
        point = rng.choice((rng.randrange(reach), rng.randrange(min(reach, 8)), 5))
        if left[side] and not rows[1 - side][23 - point]:
            count = min(left[side], rng.choice((1, 2, 2)))
            rows[side][point] += count
            left[side] -= count
    return tuple(map(tuple, rows))


def is_bearoff(board):
    return not any(board[0][6:] + board[1][6:])


def random_cube():
    length = rng.choice((0, 0, 1, 3, 5, 7, 11))
    score = (rng.randrange(length or 5), rng.randrange(length or 5))
    crawford = int(length > 0 and score.count(length - 1) == 1 and rng.random() < 0.5)
    cube = 1 if crawford or length == 1 else rng.choice((1, 1, 2, 4))
    return (cube, -1 if cube == 1 else rng.randrange(2), rng.randrange(2), length, score, crawford)


def probe_values(case, board, cube, dice):
    for name in "positionid", "classifypos":
        ask(name, case, board)
    ask("positionfromid", case, gnubg.positionid(board))
    ask("positionfromkey", case, list(ask("positionkey", case, [list(row) for row in board])))
    ask("calcgammonprice", case, cube)
    ask("gnubgid", case, board, cube, gnubg.posinfo(cube["move"], 0, 0, 1, dice))
    note("bearoff" if is_bearoff(board) else "evaluate", case, gnubg.evaluate, board, cube, RAW)
    note("cfevaluate", case, lambda: dict(zip(
        ("right", "no-double", "take", "pass", "action", "name"),
        gnubg.cfevaluate(board, cube, RAW))))
    for name in ("eq2mwc", "mwc2eq", "eq2mwc_stderr", "mwc2eq_stderr") if cube["matchto"] else ():
        ask(name, case, rng.random(), cube)
    for name in "errorrating", "luckrating":
        rate = rng.uniform(-0.15 * (name == "luckrating"), 0.15) / rng.choice((1, 4))
        ask(name, f"{rate}", rate)
    if not any(board[1][6:]):
        ask("positionfrombearoff", case, ask("positionbearoff", case, board[1]))


def probe_state(case):
    for name in "board", "posinfo", "gnubgid", "matchid":
        ask(name, case)
    cube = gnubg.cubeinfo()
    # gnubg gives no score for money.
    note("cubeinfo", case, lambda: cube if cube["matchto"] else {**cube, "score": None})


def hinted_plays():
    """The two networks rank them differently."""
    found = gnubg.hint(-1)
    plays = found.pop("hint")
    names = sorted(play.pop("move") for play in plays)
    return {**found, "best": plays[:1], "names": names}


def table_of_rolls():
    """Without the unlikely rows and empty columns at its end, which hang on rounding."""
    text = "\n".join(printed("eval")).partition(" Win ")[0].replace("\t\t  0.000\t  0.000", "\t\t")
    return [line for line in text.splitlines()
            if not re.fullmatch(r" +\d+(\t  0\.0\d+){2}\t\t", line)]


def probe_position():
    board, dice = random_board(), (rng.randint(1, 6), rng.randint(1, 6))
    values = random_cube()
    cube = ask("cubeinfo", f"{values}", *values, rng.randrange(2))
    cube.update(bgv=0, **{rule: int(not cube["matchto"] and rng.random() < 0.5)
                          for rule in ("jacoby", "beavers")})
    case = gnubg.gnubgid(board, cube, gnubg.posinfo(cube["move"], 0, 0, 1, (0, 0)))
    probe_values(case, board, cube, dice)
    gnubg.command(f"set matchid {case.partition(':')[2]}")
    gnubg.command(f"set board {case.partition(':')[0]}")
    probe_state(case)
    note("met", case, lambda: [len(part) for part in gnubg.met()])
    if is_bearoff(board):
        note("rolls", case, table_of_rolls)
    gnubg.command(f"set dice {max(dice)} {min(dice)}")
    note("hint", f"{case} {dice}", hinted_plays)


def probe_offers():
    """From a game's start, a double or a resignation and its answers."""
    lines = [rng.choice(("new session", "new match 5")), "new game",
             f"set turn {rng.randrange(2)}"]
    lines += rng.choice((["set dice 3 1", "8/5 6/5"], ["set dice 6 5", "24/13"]))
    lines += rng.choice((["double", "take"], ["double", "drop"], ["double", "beaver", "take"],
                         ["resign gammon", "accept"], ["resign normal", "reject"]))
    for done, line in enumerate(lines, 1):
        gnubg.command(line)
        if done > 2 and line != "beaver":
            probe_state(f"{lines[:done]}")
    note("played", f"{lines}", lambda: gnubg.match()["games"][-1]["info"])


def whole_match(verbose):
    """With each search's depth spelt out, since the programs choose different defaults."""
    match = gnubg.match(statistics=1, verbose=verbose)
    default = match["match-info"].pop("default-eval-context", {})
    for action in (action for game in match["games"] for action in game["game"]):
        analysis = action.get("analysis", {})
        if "type" in analysis:
            analysis["eval-context"] = {**default, **analysis.get("eval-context", {})}
        for move in analysis.get("moves", ()):
            move["eval-context"] = {**default, **move.pop("evalcontext", {})}
    return match


def navigate(step):
    result, state = gnubg.navigate(**step), gnubg.posinfo()["gamestate"]
    return {"result": result, "state": state,
            "id": gnubg.gnubgid() if state == 1 else gnubg.positionid()}


def probe_record(path):
    case = os.path.basename(path)
    gnubg.command(f'import auto "{path}"' if not path.endswith(".sgf") else f'load match "{path}"')
    note("match", case, whole_match, rng.randrange(2))
    note("statistics", case, printed, "show statistics match")
    note("export", case, exported)
    ask("navigate", case)
    for _ in range(12):
        step = rng.choice(({"next": rng.randrange(4)}, {"next": rng.randrange(70)},
                           {"game": rng.randint(-2, 2)}, {"game": rng.randint(-1, 1), "next": 3}))
        case += f" {step}"
        note("navigated", case, navigate, step)


def main():
    for line in ("set player 0 human", "set automatic roll off", "set automatic game off",
                 "set evaluation chequerplay evaluation plies 0", "set rollout seed 1",
                 "set jacoby off",
                 "set evaluation cubedecision evaluation plies 0", "new game"):
        gnubg.command(line)
    for name in "evalcontext", "rolloutcontext":
        ask(name, "default")
        ask(name, "given", 0, 1, 0, 0)
    ask("met", "of 25", 25)
    for _ in range(JOB["positions"]):
        probe_position()
    for _ in range(JOB["positions"] // 3):
        probe_offers()
    for path in JOB["records"]:
        probe_record(path)
    ANSWERS.close()


main()
