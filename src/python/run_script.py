"""What `tabla -p FILE` has python3 run: it takes the gnubg module from tabla, and then runs FILE.

The arguments are the descriptor of the connection to tabla, FILE, and tabla's network file or "".
"""
import sys

# `python3 -c` searches the working folder first, which `python3 FILE` does not.
SEARCHES_FOLDER = sys.path[:1] == [""]
if SEARCHES_FOLDER:
    del sys.path[0]
LOADED_AT_START = set(sys.modules)

import json  # noqa: E402
import os  # noqa: E402
import socket  # noqa: E402
import traceback  # noqa: E402
import types  # noqa: E402
from typing import Any  # noqa: E402


def receive_module(descriptor: int, network: str) -> Any:
    os.set_inheritable(descriptor, False)
    channel = socket.socket(fileno=descriptor)
    with channel.makefile("rb") as lines:
        source = json.loads(lines.readline())
    module: Any = types.ModuleType("gnubg")
    sys.modules["gnubg"] = module
    exec(compile(source, "<gnubg>", "exec"), vars(module))
    module._attach(channel, network)
    return module


def search_beside(path: str) -> None:
    """The script's own modules come first, also those with the name of one that was used here."""
    folder = os.path.dirname(os.path.realpath(path))
    sys.path.insert(0, folder)
    hidden = {name for name in {name.partition(".")[0] for name in sys.modules}
              - LOADED_AT_START - {"gnubg", *sys.builtin_module_names}
              if os.path.isfile(f"{folder}/{name}.py")
              or os.path.isfile(f"{folder}/{name}/__init__.py")}
    for name in list(sys.modules):
        if name.partition(".")[0] in hidden:
            del sys.modules[name]


def run(path: str, gnubg: Any) -> None:
    script = types.ModuleType("__main__")
    # Scripts written for gnubg use these names without importing them.
    vars(script).update(__file__=path, gnubg=gnubg, os=os, sys=sys, swapboard=gnubg.swapboard,
                        pipcount=gnubg.pipcount)
    sys.modules["__main__"] = script
    sys.argv = [path]
    if SEARCHES_FOLDER:
        search_beside(path)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    exec(code, vars(script))


def main() -> None:
    gnubg = receive_module(int(sys.argv[1]), sys.argv[3])
    try:
        run(sys.argv[2], gnubg)
    except SystemExit as leaving:
        # As in gnubg, this ends the whole program. After `quit` the connection is gone already,
        # and a forked process ends only itself.
        if gnubg._shell is not None and gnubg._shell.process == os.getpid():
            status = leaving.code if isinstance(leaving.code, int) else leaving.code is not None
            gnubg._call("exit", status=int(status))
        raise
    except (Exception, KeyboardInterrupt) as problem:
        frames = problem.__traceback__
        while frames is not None and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        traceback.print_exception(type(problem), problem, frames)
        sys.exit(1)


main()
