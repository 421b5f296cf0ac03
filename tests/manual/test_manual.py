#!/usr/bin/env python3
"""Runs the manual's examples, follows its links, and checks the man page's options.

With --update, rewrites the outputs and options that the manual shows. A page's console blocks run
in order, in a copy of files/ with the sample match. In them:

- A command must succeed, unless it ends in a comment such as "# exit status 1".
- Standard output is compared only if some is shown.
- A first line of "..." skips to the paragraph that starts with the same word as what is shown, and
  a last one leaves out all but as many paragraphs as are shown.
- A script that the page gives, whose first comment is "# NAME: ...", can be run as ./NAME.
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
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in TOP.glob("docs/*.md"))]
GAP = "...\n"
FILES = {f"{path.parent.name}/{path.name}": path for path in TOP.glob("tests/manual/files/*/*")}
FILES |= dict.fromkeys(("match.mat", "docs/sample.mat", "matches/final.mat"),
                       TOP / "docs/sample.mat")
MAN_PAGE = "man/tabla.6"
GENERATED = re.compile(r'(?<=\.\\" From tabla help\.\n).*(?=\.\\" End\.\n)', re.S)


def run(script, folder):
    """Runs it under bash. A warning means that an example has an option too many."""
    environment = dict(os.environ, HOME=folder, XDG_CONFIG_HOME=folder,
                       PATH=f"{TABLA.parent}:{os.environ['PATH']}")
    done = subprocess.run(["bash", "-o", "pipefail", "-c", script], cwd=folder, env=environment,
                          stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    stated = re.search(r"# exit status (\d)$", script)
    if done.returncode != (int(stated[1]) if stated else 0) or "tabla: warning" in done.stderr:
        sys.exit(f"{script}\nended with status {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def excerpt(output, shown):
    """The part of the output that is shown."""
    head = GAP if shown.startswith(GAP) else ""
    tail = GAP if shown.endswith("\n" + GAP) else ""
    shown = shown.removeprefix(head).removesuffix(tail)
    paragraphs = output.rstrip("\n").split("\n\n")
    while head and paragraphs and paragraphs[0].split()[:1] != shown.split()[:1]:
        del paragraphs[0]
    if not any(paragraphs):
        sys.exit(f"nothing like this:\n{shown}is in the output:\n{output}")
    if tail:
        del paragraphs[shown.count("\n\n") + 1:]
    return head + "\n\n".join(paragraphs) + "\n" + tail


def replay(block, folder):
    """The block with fresh output under each command that shows any."""
    result = variables = ""
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
        output = run(variables + command, folder)
        result += f"$ {command}\n{excerpt(output, shown) if shown else ''}"
        if re.fullmatch(r"\w+=\S*", command):
            variables += command + "\n"
    return re.sub(" +$", "", result, flags=re.M)


def fresh_page(text, folder):
    for script, name in re.findall(r"```sh\n(#!/bin/sh\n# (\w+):.*?)```", text, re.S):
        Path(folder, name).write_text(script, encoding="utf-8")
        Path(folder, name).chmod(0o755)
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
        for copy, original in FILES.items():
            Path(folder, copy).parent.mkdir(exist_ok=True)
            shutil.copyfile(original, Path(folder, copy))
        fresh = refresh(text, folder)
    if "--update" in sys.argv:
        (TOP / name).write_text(fresh, encoding="utf-8")
        return []
    return list(difflib.unified_diff(without_figures(text), without_figures(fresh), name,
                                     "what tabla gives", lineterm=""))


def prose(path):
    return re.sub(r"```.*?```", "", path.read_text(encoding="utf-8"), flags=re.S)


def anchors(path):
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(path), re.M)]


def broken_links(name):
    page = TOP / name
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(page)):
        target = page.parent / file if file else page
        if not target.exists() or anchor and anchor not in anchors(target):
            yield f"{name}: the link to {file}#{anchor} leads nowhere"


differences = [line for page in PAGES for line in check(page, fresh_page)]
differences += check(MAN_PAGE, fresh_man_page)
if differences:
    differences.append("If tabla is right: scripts/regenerate")
faults = [line for page in PAGES for line in broken_links(page)]
faults += [f"README.md does not list {page}" for page in PAGES[1:]
           if f"]({page}) |" not in prose(TOP / "README.md")]
if differences or faults:
    sys.exit("\n".join(differences + faults))
