"""Random commands for the shell, by what they are about."""
import base64
import re

FIELDS = (("cube", 4), ("owner", 2), ("roller", 1), ("crawford", 1), ("game", 3), ("decider", 1),
          ("doubled", 1), ("resigned", 2), ("die", 3), ("other_die", 3), ("length", 15),
          ("score0", 15), ("score1", 15), ("no_jacoby", 1))
PLAYING = 1
CLOSED_OUT = "27YBAAD+fwAACA"
# The start, races, last rolls with a gammon or backgammon at stake, and a closed board.
BOARDS = ("4HPwATDgc/ABMA", "mxmAQ4PbAQAAAA", "GW+DAUi03ZABBg", "AQAABAAAAAAAAA", "AAD4/wMBAAAAAA",
          "4P8PAAADAAAAAA", "CwAAsAAAAAAAAA", CLOSED_OUT)


def start(rng):
    """Commands that leave both programs in the same state, whatever came before."""
    return ["set player 0 human", "set display off", "set confirm new off",
            "set confirm default yes", "set automatic game off", "set automatic roll off",
            "set automatic move off", "set automatic crawford on",
            "set cube use on", "set jacoby on", "set beavers 3", "set record on",
            "set variation standard", f"set seed {rng.randrange(10 ** 6)}",
            rng.choice(["new session", "new match 1", "new match 3", "new match 7"])]


def match_id(**fields):
    bits = 0
    for name, width in reversed(FIELDS):
        bits = bits << width | fields.get(name, 0)
    return base64.b64encode(bits.to_bytes(9, "little")).decode()


def roll(rng):
    return sorted((rng.randint(1, 6), rng.randint(1, 6)), reverse=True)


def random_stakes(rng):
    length = rng.choice((0, 3, 7))
    scores = [rng.randrange(length or 5) for _ in range(2)]
    crawford = scores.count(length - 1) == 1 and rng.random() < 0.5
    cube = 0 if crawford else rng.choice((0, 0, 1, 2))
    return length, scores, int(crawford), cube, rng.choice(([0, 0], roll(rng)))


def random_match_id(rng):
    length, scores, crawford, cube, dice = random_stakes(rng)
    side = rng.randrange(2)
    return match_id(cube=cube, owner=rng.randrange(2) if cube else 3, roller=side, decider=side,
                    crawford=crawford, game=PLAYING, die=dice[0], other_die=dice[1], length=length,
                    score0=scores[0], score1=scores[1], no_jacoby=length > 0 or rng.randrange(2))


def random_xgid(rng):
    length, scores, crawford, cube, dice = random_stakes(rng)
    board = rng.choice(("-b----E-C---eE---c-e----B-", "-BBA------------------abb-"))
    return (f"XGID={board}:{cube}:{rng.choice((1, -1)) if cube else 0}:1:{dice[0]}{dice[1]}:"
            f"{scores[0]}:{scores[1]}:{crawford if length else 2 + rng.randrange(2)}:{length}:10")


def setting_up(rng):
    side, switch = rng.randrange(2), rng.choice(("on", "off"))
    return rng.choice((
        f"set board {rng.choice(BOARDS)}", f"set board {rng.choice(BOARDS)}", f"set turn {side}",
        "set dice {} {}".format(*roll(rng)), "clear turn",
        f"set cube value {rng.choice((1, 2, 8))}", f"set cube owner {side}", "set cube centre",
        f"set score {rng.randrange(4)} {rng.randrange(4)}",
        f"set score {rng.randrange(5)} {rng.randrange(5)} 5", f"set crawford {switch}",
        f"set postcrawford {switch}", f"set matchid {random_match_id(rng)}",
        f"set gnubgid {rng.choice(BOARDS)}:{random_match_id(rng)}", f"set xgid {random_xgid(rng)}",
        "swap players"))


def changing_rules(rng):
    rule = rng.choice(("jacoby", "cube use", "automatic crawford", "automatic game",
                       "automatic roll", "automatic move", "record"))
    return rng.choice((*[f"set {rule} {rng.choice(('on', 'off'))}"] * 6,
                       f"set beavers {rng.randrange(3)}", "set variation nackgammon"))


def navigating(rng):
    return rng.choice(("next", "previous", "previous", "next 2", "previous 3", "next roll",
                       "previous roll", "next rolled", "previous rolled", "next game",
                       "previous game", "first game", "first move"))


def starting(rng):
    return rng.choice(("new game", "new game", "new match 2", "new session", "import mat match.mat",
                       "import mat whole.mat", "load match whole.sgf"))


def out_of_turn(rng):
    return rng.choice(("roll", "double", "take", "drop", "beaver", "accept", "reject", "agree",
                       "decline", "move", "13/8", f"resign {rng.randint(1, 3)}"))


def playing(rng, state, tabla):
    """What the rules allow now."""
    if state.get("game") != PLAYING:
        return "new game"
    if state["resigned"]:
        return rng.choice(("accept", "agree", "reject", "decline"))
    if state["doubled"]:
        return rng.choice(("take", "take", "accept", "drop", "reject", "beaver"))
    if rng.random() < 0.08:
        return f"resign {rng.choice(('normal', 'gammon', 'backgammon'))}"
    if not state["die"]:
        return rng.choice(("roll", "roll", "roll", "double"))
    plays = re.findall(r"^ *(\S+/.*?) *$", tabla.send("moves")[0], re.M)
    return rng.choice(plays or ["move"])


KINDS = (setting_up, changing_rules, navigating, starting, out_of_turn)
