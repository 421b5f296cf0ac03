"""What `tabla -p FILE` has python3 run: it takes the gnubg module from tabla, and then runs FILE.

The arguments are the descriptor of the connection to tabla, and FILE.
"""
import json
import os
import socket
import sys
import traceback
import types
from typing import Any


def receive_module(descriptor: int) -> Any:
    os.set_inheritable(descriptor, False)
    channel = socket.socket(fileno=descriptor)
    with channel.makefile("rb") as lines:
        source = json.loads(lines.readline())
    module: Any = types.ModuleType("gnubg")
    sys.modules["gnubg"] = module
    exec(compile(source, "<gnubg>", "exec"), vars(module))
    module._attach(channel)
    return module


def run(path: str, gnubg: Any) -> None:
    script = types.ModuleType("__main__")
    # Scripts written for gnubg use these names without importing them.
    vars(script).update(__file__=path, gnubg=gnubg, os=os, sys=sys, swapboard=gnubg.swapboard,
                        pipcount=gnubg.pipcount)
    sys.modules["__main__"] = script
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    exec(code, vars(script))


def main() -> None:
    gnubg = receive_module(int(sys.argv[1]))
    try:
        run(sys.argv[2], gnubg)
    except SystemExit as leaving:
        # As in gnubg, this ends the whole program. After `quit` the connection is gone already.
        if gnubg._shell is not None:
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
