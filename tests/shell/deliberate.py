"""The differences of state that docs/gnubg.md lists, which a comparison must avoid or mask."""
import itertools
import re

from random_commands import CLOSED_OUT, PLAYING

ID = "set (matchid|gnubgid|xgid)"
NEW_RECORD = f"new match|new session|import|load|{ID}"
STEP = "next|previous|first"
SETTING = "set (automatic|record|variation|jacoby|beavers|cube use)"
BY_HAND = f"set (board|turn|dice|cube|score|(post)?crawford|jacoby|record)|{ID}|clear|swap"
STARTS = ("4HPwATDgc/ABMA", "4Dl4ADbgOXgANg")


def since_start(earlier):
    """The commands that have acted on the match in hand."""
    starts = [i for i, command in enumerate(earlier) if re.match(NEW_RECORD, command)]
    return earlier[max(starts, default=0):]


def last_deed(commands):
    return [command for command in since_start(commands) if not re.match(SETTING, command)][-1]


def shows_dice_ahead(commands):
    """Whether a step has left tabla showing the coming roll, which gnubg does not."""
    return bool(re.match(STEP, last_deed(commands))) and "roll" not in last_deed(commands)


def is_beavered(state, commands):
    return state.get("doubled") and not state["length"] and commands[-1] == "beaver"


def is_deliberate(command, state, earlier):
    """Whether docs/gnubg.md lists COMMAND in STATE as a difference."""
    def sent(pattern):
        return re.match(pattern, command)

    def after(pattern):
        return any(re.match(pattern, line) for line in since_start(earlier))

    def setting(name):
        return re.findall(f"set {name} (on|off)", "\n".join(earlier))[-1]

    playing = state["game"] == PLAYING
    offered = playing and (state["doubled"] or state["resigned"])
    stepping = re.match(STEP, last_deed(earlier))
    at_start = stepping and state["board"] in STARTS
    money = state.get("length") == 0
    last_points = [state.get(side) == state.get("length", 0) - 1 for side in ("score0", "score1")]
    return any((
        # Offers.
        offered and sent("set (board|cube|score|jacoby|(post)?crawford)|swap|resign"),
        state["resigned"] and playing and sent(STEP),
        playing and state["doubled"] and sent("set turn|clear turn"),
        money and state["doubled"] and sent("double"),
        is_beavered(state, earlier) and not sent(f"take|accept|{NEW_RECORD}"),
        sent("beaver") and after("set xgid|import|load"),
        sent(STEP + "|swap") and money and after("beaver"),
        sent("resign") and after("reject|decline") and after("set turn|clear turn"),
        sent("resign") and state["die"] and after(f"set (board|dice)|{ID}"),
        # A repeated roll that has no play is never seen, so repeats_roll misses it.
        sent("set turn") and after(f"set (board|gnubgid) {re.escape(CLOSED_OUT)}"),
        # Rules.
        sent("resign [23gb]") and money and state["owner"] == 3 and not state["no_jacoby"],
        sent("set jacoby on") or sent("set jacoby") and not money,
        sent("new game") and (playing and state["crawford"] or after("set (score|.*crawford)")),
        sent("swap") and not playing,
        sent("set automatic crawford") and any(last_points),
        sent("set (post)?crawford") and (all(last_points) or not playing),
        sent("set (score|crawford|postcrawford)") and (state["cube"] or state["owner"] != 3),
        setting("cube use") == "off" and sent(f"{NEW_RECORD}|set score") and not sent("new match"),
        sent("set cube use off") and money and not state["no_jacoby"],
        setting("automatic crawford") == "off"
        and sent(f"import|load|{ID}|set (score|\\w*crawford)"),
        setting("automatic crawford") == "off" and sent(STEP) and after("import|load"),
        # Steps through a record.
        sent(STEP + "|swap") and after(BY_HAND),
        sent(".* roll") and after("resign"),
        sent(STEP) and state["die"] and not stepping,
        sent("previous(?! game)") and at_start,
        sent("next(?! game)") and not playing,
        sent("previous 3|next 2") and (state["games"] != "0" or after("import|load|new game")),
        sent(STEP) and after("decline|reject") and after("resign"),
        stepping and not playing and not sent(f"{STEP}|{NEW_RECORD}"),
        at_start and not sent(f"{STEP}|{NEW_RECORD}"),
        shows_dice_ahead(earlier) and not sent(f"{STEP}|{NEW_RECORD}|roll|double"),
        stepping and sent("double") and (state["owner"] == 1 - state["roller"] or not money),
    ))


def comparable(state, commands):
    """STATE without what docs/gnubg.md lists as shown differently after COMMANDS."""
    state = dict(state)
    if shows_dice_ahead(commands):
        state.update(die=0, other_die=0, turn=state["turn"].split()[0])
    if re.match(STEP, last_deed(commands)) and state.get("game") != PLAYING:
        state.update(crawford=0, decider=0, rules="")
    if is_beavered(state, commands):
        state.update(board=0, roller=0, turn=0)
    if state.get("length"):
        state["no_jacoby"] = 1
    if any(re.match(f"set (score|automatic crawford off)|{ID}", line) for line in commands):
        state["rules"] = state["rules"].replace(", post-Crawford play", "")
        if 0 < state.get("length", 0) <= max(map(int, state["score"])):
            state.update(crawford=0, rules="")
    return state


def repeats_roll(theirs):
    """Whether gnubg has come back to a board and dice, as it does instead of rolling anew."""
    rolls = [(state.get("board"), state.get("die"), state.get("other_die"), state["games"])
             for state in theirs]
    arrivals = [now[:3] for now, _ in itertools.groupby(rolls) if now[1]]
    return len(set(arrivals)) < len(arrivals)
