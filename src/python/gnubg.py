"""GNU Backgammon's Python interface, answered by tabla.

Under `tabla -p FILE` the functions act on that shell. Imported anywhere else, the first call starts
a shell of the module's own: the program that the environment variable TABLA names, or `tabla`.
TABLA_NETWORK may name a network for it.

A board is two rows of 25 counts, the opponent's and then that of the side on roll. Each runs from
that side's ace point to its 24 point, and then the bar.
"""
import atexit
import base64
import functools
import hashlib
import itertools
import json
import os
import socket
import subprocess
import sys
import threading
import warnings
from typing import Any, Optional, Sequence

Board = Sequence[Sequence[int]]
Info = dict[str, Any]

_CUBE_KEYS = ("cube", "cubeowner", "move", "matchto", "score", "crawford", "bgv")
_POSITION_KEYS = ("turn", "resigned", "doubled", "gamestate", "dice")
_SEARCH_KEYS = ("cubeful", "plies", "deterministic", "prune", "noise")
_KNOWN_KEYS: dict[str, Sequence[str]] = {
    "cubeinfo": (*_CUBE_KEYS, "jacoby", "beavers", "gammonprice"), "posinfo": _POSITION_KEYS,
    "evalcontext": _SEARCH_KEYS}
_FILTER_KEYS = ("ply", "level", "acceptmoves", "extramoves", "threshold")
_CUBE_ACTIONS = (
    "Double, take", "Double, pass", "No double, take", "Too good to double, take",
    "Too good to double, pass", "Double, beaver", "No double, beaver", "Redouble, take",
    "Redouble, pass", "No redouble, take", "Too good to redouble, take",
    "Too good to redouble, pass", "No redouble, beaver", "Never double, take (dead cube)",
    "Never redouble, take (dead cube)", "Cube not available", "Optional double, take",
    "Optional redouble, take")
_ROLLOUT_KEYS = (
    "cubeful", "variance-reduction", "initial-position", "quasi-random-dice", "late-eval",
    "truncated-rollouts", "n-truncation", "truncate-bearoff2", "truncate-bearoffOS", "stop-on-std",
    "trials", "seed", "minimum-games", "stop-on-jsd", "late-on-move-n", "minimum-jsd-games",
    "std-limit", "jsd-limit")


class CommandError(RuntimeError):
    """A command failed that was run with `check=True`."""


class Figures(tuple[Any, ...]):
    """A tuple of rolled-out figures, which also has their `trials` and standard `errors`."""

    trials = 0
    errors: tuple[float, ...] = ()


def _figures(values: Sequence[Any], trials: int, errors: Sequence[float]) -> tuple[Any, ...]:
    """gnubg's plain tuple, unless there is a rollout to tell of."""
    if not trials:
        return tuple(values)
    figures = Figures(values)
    figures.trials, figures.errors = trials, tuple(errors)
    return figures


class _Shell:
    """A connection to tabla: one line of JSON asks, and one answers."""

    def __init__(self, channel: socket.socket, child: Optional["subprocess.Popen[bytes]"]) -> None:
        self.channel = channel
        self.child = child  # None if it is tabla that started us
        self.replies = channel.makefile("rb")
        self.process = os.getpid()
        self.asked = 0
        self.last_error: Optional[str] = None

    @classmethod
    def start(cls) -> "_Shell":
        program = os.environ.get("TABLA", "tabla")
        ours, theirs = socket.socketpair()
        with theirs:
            try:
                child = subprocess.Popen([program, "-t", "-q", f"--serve-python={theirs.fileno()}"],
                                         stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                                         pass_fds=[theirs.fileno()])
            except OSError as problem:
                ours.close()
                raise RuntimeError(f"cannot start {program}: {problem.strerror}; "
                                   "put tabla on the PATH, or name it in TABLA") from None
        return cls(ours, child)

    def ask(self, request: Info) -> Info:
        self.asked += 1
        line = json.dumps({"id": self.asked, **request}, default=_plain, allow_nan=False)
        self.channel.sendall(line.encode() + b"\n")
        # Ctrl-C may have left an earlier request's reply unread.
        for answer in self.replies:
            reply: Info = json.loads(answer)
            if reply["id"] in (self.asked, None):
                return reply
        raise ConnectionError("tabla has ended")

    def close(self) -> None:
        self.replies.close()
        self.channel.close()
        if self.child is not None and self.process == os.getpid():
            self.child.wait()


_shell: Optional[_Shell] = None
_lock = threading.RLock()
# The file that judges, or "" for the built-in network; None until one is chosen. A shell that is
# started later, as for a forked process, must judge by the same.
_network: Optional[str] = None


def _attach(channel: socket.socket, network: str) -> None:
    global _shell, _network
    _shell, _network = _Shell(channel, None), network


def _detach() -> None:
    global _shell
    if _shell is not None:
        _shell.close()
    _shell = None


atexit.register(_detach)


def _plain(value: Any) -> Any:
    """NumPy's arrays and numbers, and other sequences, as JSON can write them."""
    return value.tolist() if hasattr(value, "tolist") else list(value)


def _with_tuples(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_with_tuples, value))
    if isinstance(value, dict):
        return {key: _with_tuples(item) for key, item in value.items()}
    return value


def _use_named_network() -> None:
    path = os.environ.get("TABLA_NETWORK") if _network is None else _network
    if path:
        try:
            _call("network", path=_encoded(os.path.abspath(path)))
        except ValueError as problem:
            # Or the next call would answer with the built-in network.
            _detach()
            source = "TABLA_NETWORK" if _network is None else "the network"
            raise RuntimeError(f"{source}: {problem}") from None


def _warn_of_unknown_keys(arguments: Info) -> None:
    """A misspelt key would leave its default in force. Scripts may keep keys of their own there, so
    this is no error."""
    for name, known in _KNOWN_KEYS.items():
        for key in arguments[name] if isinstance(arguments.get(name), dict) else ():
            if key not in known:
                warnings.warn(f"{key!r} is no key of {name}(), and has no effect", stacklevel=4)


def _call(name: str, **arguments: Any) -> Any:
    global _shell
    _warn_of_unknown_keys(arguments)
    with _lock:
        # A forked process must not share its parent's conversation.
        if _shell is None or _shell.process != os.getpid():
            _shell = _Shell.start()
            _use_named_network()
        try:
            reply = _shell.ask({"call": name, **{key: value for key, value in arguments.items()
                                                 if value is not None}})
        except ConnectionError:
            _detach()
            raise
    if "error" in reply:
        raise ValueError(reply["error"])
    return _with_tuples(reply["result"])


def _named(keys: Sequence[str], values: Sequence[Any]) -> Info:
    if len(values) > len(keys):
        raise TypeError(f"at most {len(keys)} arguments can be given: {', '.join(keys)}")
    return dict(zip(keys, values))


def _print(text: str) -> None:
    """Under -p, text goes where gnubg's would: to descriptor 1, whatever sys.stdout has become."""
    if _shell is not None and _shell.child is not None:
        print(text, end="", flush=True)
        return
    for stream in sys.__stdout__, sys.stdout:
        if stream is not None and not getattr(stream, "closed", True):
            stream.flush()
    with open(1, "wb", closefd=False) as output:
        output.write(text.encode())


def _encoded(text: "str | os.PathLike[str]") -> str:
    """File names need not be UTF-8, so they travel as bytes."""
    return base64.b64encode(os.fsencode(text)).decode()


def _run(line: str, quietly: bool = False) -> Info:
    _print("")
    with _lock:
        # tabla follows os.chdir.
        result: Info = _call("command", line=_encoded(line), folder=_encoded(os.getcwd()))
        if _shell is not None:
            _shell.last_error = result["error"]
    if not quietly:
        _print(result["output"])
    if result["leaving"]:
        started_here = _shell is not None and _shell.child is not None
        _detach()
        if not started_here:
            sys.exit(0)
    return result


def command(line: str, check: bool = False) -> None:
    """Run a shell command, and print its output or its error. With CHECK, a failure also raises
    CommandError."""
    error = _run(line)["error"]
    if check and error is not None:
        raise CommandError(error)


def lasterror() -> Optional[str]:
    """Why the last command failed, or None if it did not."""
    return _shell.last_error if _shell is not None else None


def usenetwork(path: "str | os.PathLike[str] | None" = None) -> str:
    """Judge with the network in a file from now on, or with the built-in one. Returns its name."""
    global _network
    file = "" if path is None else os.path.abspath(path)
    name = _call("network", path=_encoded(file) if file else None)
    _network = file
    return str(name)


def show(subject: str) -> str:
    """What `show SUBJECT` would print."""
    return str(_run(f"show {subject}", quietly=True)["output"]).rstrip("\n")


def nextturn() -> None:
    """Nothing: a command returns only after the computer's replies to it."""


def updateui() -> None:
    """Nothing: there is no window."""


def navigate(next: Optional[int] = None, game: Optional[int] = None) -> Optional[tuple[int, int]]:
    """Go on by GAME games and then NEXT actions within the game, or with neither to the start.

    Returns the actions that were left to go and the games that it went, or None if both are 0.
    """
    left, games = _call("navigate", next=next, game=game)
    return (left, games) if left or games else None


def board() -> Optional[Board]:
    """The board, or None before the first game."""
    position = _call("position")
    return position["board"] if position["posinfo"]["gamestate"] else None


def cubeinfo(*values: Any) -> Info:
    """The cube and score, with any of: cube, owner, side on roll, match length, score, Crawford."""
    cube = calcgammonprice(_named(_CUBE_KEYS, values))
    return cube if values else {**cube, "score": _call("position")["score"]}


def calcgammonprice(cube: Info) -> Info:
    """CUBE, with its gammon prices worked out afresh."""
    found = _call("cubeinfo", cubeinfo=cube)
    return {**found, "bgv": cube.get("bgv", found["bgv"])}


def posinfo(*values: Any) -> Info:
    """The state of the turn, with any of: turn, resigned, doubled, game state, dice."""
    return {**_call("position")["posinfo"], **_named(_POSITION_KEYS, values)}


def evalcontext(*values: Any) -> Info:
    """How `eval` searches, with any of: cubeful, plies, deterministic, prune, noise."""
    return {**_call("settings")["evalcontext"], **_named(_SEARCH_KEYS, values)}


def rolloutcontext(*values: Any) -> Info:
    """The settings of `rollout`, with any VALUES in the place of the first ones."""
    return {**_call("settings")["rolloutcontext"], **_named(_ROLLOUT_KEYS, values)}


def getevalhintfilter() -> list[Info]:
    """The move filters of `hint`, for each depth and each level on the way to it."""
    return [_named(_FILTER_KEYS, row) for row in _call("settings")["filters"]]


def setevalhintfilter(filters: Sequence[Info]) -> None:
    """Set move filters, given as getevalhintfilter gives them."""
    for row in filters:
        values = " ".join(str(row[key]) for key in _FILTER_KEYS)
        result = _run(f"set evaluation movefilter {values}", quietly=True)
        if result["error"] is not None:
            raise ValueError(f"not a move filter: {row}")


def positionid(board: Optional[Board] = None) -> str:
    """The Position ID of BOARD, or of the board in play."""
    return gnubgid(board).partition(":")[0]


def matchid(cube: Optional[Info] = None, position: Optional[Info] = None) -> str:
    """The Match ID of a cubeinfo and a posinfo, or of the game in play."""
    return gnubgid(None, cube, position).partition(":")[2]


def gnubgid(board: Optional[Board] = None, cube: Optional[Info] = None,
            position: Optional[Info] = None) -> str:
    """Both IDs, joined by a colon."""
    return str(_call("position", board=board, cubeinfo=cube, posinfo=position)["gnubgid"])


def positionfromid(text: Optional[str] = None) -> Board:
    """The board that a Position ID describes, or the board in play."""
    return tuple(_call("position")["board"] if text is None else _call("parse_id", text=text))


def positionkey(board: Optional[Board] = None) -> tuple[int, ...]:
    """The ten bytes that the Position ID encodes."""
    return tuple(base64.b64decode(positionid(board) + "=="))


def positionfromkey(key: Sequence[int]) -> Board:
    """The board of a positionkey."""
    return positionfromid(base64.b64encode(bytes(key)).decode().rstrip("="))


@functools.lru_cache(maxsize=None)
def _home_boards(checkers: int, points: int) -> list[tuple[int, ...]]:
    return [tuple(places.count(point) for point in range(points)) for total in range(checkers + 1)
            for places in itertools.combinations_with_replacement(range(points), total)]


def positionbearoff(side: Optional[Sequence[int]] = None, points: int = 6,
                    checkers: int = 15) -> int:
    """The number of one side's home board in gnubg's bear-off databases."""
    counts = positionfromid()[1] if side is None else side
    return _home_boards(checkers, points).index(tuple(counts[:points]))


def positionfrombearoff(number: int = 0, checkers: int = 15, points: int = 6) -> tuple[int, ...]:
    """The side that positionbearoff gives NUMBER."""
    boards = _home_boards(checkers, points)
    if not 0 <= number < len(boards):
        raise ValueError(f"a bear-off number runs from 0 to {len(boards) - 1}")
    return boards[number] + (0,) * (25 - points)


def swapboard(board: Board) -> list[Sequence[int]]:
    """BOARD with the other side on roll."""
    return [board[1], board[0]]


def pipcount(board: Board) -> list[int]:
    """The pip count of each of BOARD's rows."""
    return [sum(point * count for point, count in enumerate(side, 1)) for side in board]


def classifypos(board: Optional[Board] = None, variant: int = 0) -> int:
    """0 for a finished game, 4 or 6 for a bear-off with up to 6 or 15 checkers, 8 for a race,
    and 10 for contact."""
    sides = _call("position", board=board, cubeinfo={"bgv": variant})["board"]
    if not all(map(any, sides)):
        return 0
    rearmost = [max(point for point, count in enumerate(side, 1) if count) for side in sides]
    if sum(rearmost) > 24:
        return 10
    if max(rearmost) > 6:
        return 8
    return 4 if max(map(sum, sides)) <= 6 else 6


def evaluate(board: Optional[Board] = None, cube: Optional[Info] = None,
             search: Optional[Info] = None) -> tuple[float, ...]:
    """The chances of a win, its gammon and backgammon, a lost gammon and a lost backgammon, and
    then the cubeless equity."""
    value = _call("evaluate", board=board, cubeinfo=cube, evalcontext=search)
    return _figures((*value["probs"], value["cubeless"]), value["trials"],
                    (*value["probs_std"], value["cubeless_std"]))


def cfevaluate(board: Optional[Board] = None, cube: Optional[Info] = None,
               search: Optional[Info] = None) -> tuple[Any, ...]:
    """The equities of the right action, no double, take and pass; the action's number and name."""
    value = _call("evaluate", board=board, cubeinfo=cube,
                  evalcontext={**(search or {}), "cubeful": 1})
    return _figures((value["equity"], value["no_double"], value["double_take"],
                     value["double_pass"], value["action"], _CUBE_ACTIONS[value["action"]]),
                    value["trials"],
                    (value["equity_std"], value["no_double_std"], value["double_take_std"], 0.0))


def findbestmove(board: Optional[Board] = None, cube: Optional[Info] = None,
                 search: Optional[Info] = None,
                 dice: Optional[Sequence[int]] = None) -> tuple[int, ...]:
    """The best play, as the points from and to of each step: (8, 5, 6, 5)."""
    steps = _call("best_play", board=board, cubeinfo=cube, evalcontext=search,
                  posinfo=None if dice is None else {"dice": dice})
    return tuple(itertools.chain.from_iterable(steps))


def hint(count: int = -1) -> Info:
    """The best COUNT plays of the dice in play, or all of them. 0 means ten."""
    found = _call("hint", count=max(count, -1) or 10)
    return {**found, "hint": list(found["hint"])}


def parsemove(text: str) -> tuple[tuple[int, int], ...]:
    """The steps of a written play. The bar is 25, and off the board is 0."""
    return tuple(_call("parse_play", text=text))


def movetupletostring(move: Sequence[Any], board: Optional[Board] = None) -> str:
    """A play from findbestmove or parsemove, written as gnubg writes it."""
    nested = all(hasattr(step, "__len__") for step in move)
    steps = move if nested else list(zip(move[::2], move[1::2]))
    return str(_call("write_play", board=board, steps=[step for step in steps if step[0] > 0]))


def dicerolls(count: int) -> tuple[tuple[int, int], ...]:
    """COUNT rolls of the shell's dice."""
    return tuple(_call("dice", count=count))


def met(size: Optional[int] = None) -> list[Any]:
    """The match equity table, and then each side's post-Crawford chances as the trailer. The SIZE
    is by default the match's length, and 64 for money."""
    table, trailer = _call("met", size=size)
    return [list(map(list, table)), list(trailer), list(trailer)]


def _mwc_line(cube: Optional[Info]) -> tuple[float, float]:
    """The match winning chance of an equity of 0, and what each unit of equity adds."""
    lost, won = _call("outcomes", cubeinfo=cube)
    return (won + lost) / 2, (won - lost) / 2


def eq2mwc(equity: float = 0.0, cube: Optional[Info] = None) -> float:
    """A normalised equity as a match winning chance."""
    even, slope = _mwc_line(cube)
    return even + slope * equity


def mwc2eq(mwc: float = 0.0, cube: Optional[Info] = None) -> float:
    """A match winning chance as a normalised equity."""
    even, slope = _mwc_line(cube)
    return (mwc - even) / slope


def eq2mwc_stderr(error: float = 0.0, cube: Optional[Info] = None) -> float:
    """An equity's standard error as that of a match winning chance."""
    return error * _mwc_line(cube)[1]


def mwc2eq_stderr(error: float = 0.0, cube: Optional[Info] = None) -> float:
    """A match winning chance's standard error as that of an equity."""
    return error / _mwc_line(cube)[1]


def errorrating(rate: float) -> int:
    """The rating of an equity loss for each decision, from 0 (awful) to 7 (supernatural)."""
    return int(_call("ratings", rate=rate)["skill"])


def luckrating(rate: float) -> int:
    """The rating of the luck of each roll, from 0 (worst) to 4 (best)."""
    return int(_call("ratings", rate=rate)["luck"])


def match(analysis: int = 1, boards: int = 1, statistics: int = 0,
          verbose: int = 0) -> Optional[Info]:
    """The match or session, with its games and their actions; None if there is none."""
    found: Optional[Info] = _call("match", analysis=bool(analysis), boards=bool(boards),
                                  statistics=bool(statistics), verbose=bool(verbose))
    return found


def matchchecksum() -> str:
    """32 hexadecimal digits that change with the players, the length or any action."""
    found = match(analysis=0, boards=0) or {"match-info": {}, "games": ()}
    facts = [found["match-info"].get(key) for key in ("X", "O", "match-length")]
    return hashlib.sha256(json.dumps([facts, found["games"]]).encode()).hexdigest()[:32]
