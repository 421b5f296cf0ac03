"""Records for the tests of pages, and a folder in which to run the program on them."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
TABLA = os.path.abspath(os.environ.get("TABLA", TOP / "build/tabla"))
SAMPLE = TOP / "docs/sample.mat"
ANALYSE = ("analyse", "--plies", "0")

HOSTILE = ("</script><img src=x onerror=alert(1)>", "<!--<script>{{data}}&amp;'")


def short_match(left="Ann", right="Bob", event="Club night", date="2024.03.09", first="24/20"):
    """The left player's first play, 31, is an error; or with another FIRST, illegal."""
    return f"""\
; [Event "{event}"]
; [EventDate "{date}"]
; [Player 1 "{left}"]
; [Player 2 "{right}"]
 3 point match

 Game 1
 {left} : 0                     {right} : 0
  1) 31: {first:<24}42: 8/4 6/4
  2)  Doubles => 2                Drops
      Wins 1 point
"""


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def save(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def tabla(self, *arguments, status=0, commands=()):
        home = str(self.folder)
        done = subprocess.run([TABLA, *arguments], cwd=self.folder, input="\n".join(commands),
                              env=dict(os.environ, HOME=home, XDG_CONFIG_HOME=home),
                              capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def shell(self, *commands):
        quick = [f"set {who} {what} evaluation plies 0" for who in ("evaluation", "analysis")
                 for what in ("chequerplay", "cubedecision")]
        return self.tabla("-q", "-r", "--strict", commands=[*quick, *commands, ""])

    def files(self):
        return sorted(str(path.relative_to(self.folder))
                      for path in self.folder.rglob("*") if path.is_file())
