#!/usr/bin/env python3
"""Runs the manual's examples, and checks the man page's options against the program's help.

With --update, rewrites the outputs and options that the manual shows.
"""
import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

TOP = Path(os.environ.get("TOP_SRCDIR", Path(__file__).resolve().parents[2]))
TABLA = Path(os.environ.get("TABLA", TOP / "build/tabla")).resolve()
PAGES = ("README.md", "docs/cli.md", "docs/studying.md")
MAN_PAGE = "man/tabla.6"
GENERATED = re.compile(r'(?<=\.\\" From tabla help\.\n).*(?=\.\\" End\.\n)', re.S)


def run(command, folder, statuses=(0,)):
    environment = dict(os.environ, HOME=folder, XDG_CONFIG_HOME=folder,
                       PATH=f"{TABLA.parent}:{os.environ['PATH']}")
    done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, env=environment,
                          stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if done.returncode not in statuses:
        sys.exit(f"{command}\nfailed with status {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def replay(block, folder):
    """The block with fresh output under each command that shows any."""
    result = ""
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
        output = run(command, folder, (0, 1) if shown.startswith("illegal") else (0,))
        result += f"$ {command}\n{output if shown else ''}"
    return result


def fresh_page(text, folder):
    return re.sub(r"(?<=```console\n).*?(?=```)", lambda m: replay(m[0], folder), text, flags=re.S)


def roff(text):
    return text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")


def plain(text):
    return text.replace(r"\-", "-").replace(r"\(aq", "'").replace(r"\e", "\\")


def terms(help_text, heading):
    """The (term, meaning) pairs under a heading of the help."""
    section = help_text.split(f"{heading}:\n")[1].split("\n\n")[0]
    lines = re.sub(r"\n {30}", "\t", section).splitlines()
    pairs = (re.split(r"\t| {2,}", line.strip(), maxsplit=1) for line in lines)
    return [(term, meaning.replace("\t", " ")) for term, meaning in pairs]


def tagged(pairs):
    return "".join(f".TP\n.B {roff(term)}\n{textwrap.fill(roff(meaning), 78)}.\n"
                   for term, meaning in pairs)


def reference(folder):
    verbs = terms(run("tabla help", folder), "Verbs")
    options = {name: terms(run(f"tabla help {name}", folder), "Options")
               for name in (usage.split()[0] for usage, _ in verbs)}
    common = options["help"]
    position = [pair for pair in options["moves"] if pair not in common]
    search = [pair for pair in options["eval"] if pair in options["analyse"] and pair not in common]
    text = ".SH VERBS\n"
    for usage, summary in verbs:
        own = [pair for pair in options[usage.split()[0]] if pair not in common + position + search]
        text += f'.SS "{roff(usage)}"\n{roff(summary)}.\n{tagged(own)}'
    return (f'{text}.SH OPTIONS\n.SS "For every verb"\n{tagged(common)}'
            f'.SS "For the verbs that take an ID"\n{tagged(position)}'
            f'.SS "For the verbs that judge"\n{tagged(search)}')


def fresh_man_page(text, folder):
    examples = re.findall(r"^\.EX\n(.*?)^\.EE", text, re.M | re.S)
    assert examples
    for example in examples:
        run("set -e\n" + plain(example), folder)
    return GENERATED.sub(lambda _: reference(folder), text)


def without_figures(text):
    """Figures may differ in their last digit between maths libraries."""
    return re.sub(r"[-+ ]*\d+\.\d+", " #", re.sub("[▁-█]", "#", text)).splitlines()


def check(name, refresh):
    text = (TOP / name).read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        for copy in ("match.mat", "docs/sample.mat", "matches/final.mat"):
            Path(folder, copy).parent.mkdir(exist_ok=True)
            shutil.copyfile(TOP / "docs/sample.mat", Path(folder, copy))
        fresh = refresh(text, folder)
    if "--update" in sys.argv:
        (TOP / name).write_text(fresh, encoding="utf-8")
        return []
    return list(difflib.unified_diff(without_figures(text), without_figures(fresh), name,
                                     "what tabla gives", lineterm=""))


differences = [line for page in PAGES for line in check(page, fresh_page)]
differences += check(MAN_PAGE, fresh_man_page)
if differences:
    sys.exit("\n".join(differences + ["If tabla is right: scripts/regenerate"]))
