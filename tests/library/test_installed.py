#!/usr/bin/env python3
"""Installs the library in a scratch folder, and uses it from C, C++ and ctypes."""
import concurrent.futures
import ctypes
import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

TOP = Path(os.environ.get("TOP_SRCDIR", Path(__file__).resolve().parents[2]))
TABLA = Path(os.environ.get("TABLA", TOP / "build/tabla")).resolve()
SAMPLE = str(TOP / "docs/sample.mat")
START = "4HPwATDgc/ABMA"
RACE = "XGID=-ABBCCC-A--------b-cccbb--:0:0:1:00:2:4:0:7:10"
USAGE, INVALID, IO, CANCELLED = 1, 2, 5, 6
SKIPPED = 77


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def verb(*arguments):
    done = subprocess.run([TABLA, *arguments, "--json"], stdout=subprocess.PIPE)
    return json.loads(done.stdout)


def example(language):
    page = (TOP / "docs/library.md").read_text()
    return re.search(f"```{language}\n(.*?)```", page, re.S)[1]


class Failure(Exception):
    pass


class Library:
    """Calls each function with the types that the header gives it."""

    def __init__(self, path, header):
        self.library = ctypes.CDLL(str(path))
        text = re.sub(r"/\*.*?\*/", "", header, flags=re.S)
        self.functions = {name: (result, arguments.split(",")) for result, name, arguments
                          in re.findall(r"^([\w *]+?)\btabla_(\w+) \((.*?)\);", text, re.M | re.S)}

    @staticmethod
    def type_of(text):
        kinds = {"char *": ctypes.c_char_p, "*": ctypes.c_void_p, "[": ctypes.c_void_p,
                 "double": ctypes.c_double, "size_t": ctypes.c_size_t, "uint64_t": ctypes.c_uint64}
        return next((kind for sign, kind in kinds.items() if sign in text), ctypes.c_int)

    def __getattr__(self, name):
        result, parameters = self.functions[name]
        function = getattr(self.library, "tabla_" + name)
        function.restype = self.type_of(result)
        function.argtypes = [self.type_of(each) for each in parameters if each != "void"]

        def call(*arguments):
            failure = ctypes.c_void_p()
            arguments = [each.encode() if isinstance(each, str) else each for each in arguments]
            value = function(*arguments, *[ctypes.byref(failure)] * ("**" in parameters[-1]))
            if failure:
                assert not value
                raise Failure(self.failure_cause(failure), self.failure_message(failure))
            return value.decode() if isinstance(value, bytes) else value
        return call


class Installed(unittest.TestCase):
    def setUp(self):
        self.engine = lib.engine_new(None, None, 1)
        self.addCleanup(lib.engine_free, self.engine)
        lib.engine_set_level(self.engine, "0", 1)
        self.position = lib.position_new(START)
        lib.position_set_dice(self.position, 1, 3)

    def assert_as_verb(self, answer, *arguments):
        self.assertEqual(json.loads(lib.answer_json(answer)), verb(*arguments))

    def assert_fails(self, cause, words, function, *arguments):
        with self.assertRaisesRegex(Failure, words) as caught:
            function(*arguments)
        self.assertEqual(caught.exception.args[0], cause)

    def build_example(self, *compiler):
        source, program = root / "example.c", root / "example"
        source.write_text(example("c"))
        flags = run("pkg-config", "--cflags", "--libs", "tabla", env=environment).split()
        run(*compiler, "-Wall", "-Wextra", "-pedantic", "-Werror", source, *flags, "-o", program)
        self.assertRegex(run(program, env=environment), r"^8/5 6/5 +\+0\.[12]\d\d\n.*\n.*\n$")

    def test_the_example_builds_as_c(self):
        self.build_example("cc", "-std=c99")

    @unittest.skipUnless(shutil.which("c++"), "there is no C++ compiler")
    def test_the_example_builds_as_cpp(self):
        self.build_example("c++", "-x", "c++")

    def test_the_python_example_runs(self):
        output = run(sys.executable, "-c", example("python"), env=environment)
        self.assertIn("XGID=-b----E-C", output)

    def test_the_header_has_all_that_is_exported(self):
        symbols = run("nm", "--dynamic", "--defined-only", shared).split()[2::3]
        self.assertEqual({name.split("@")[0] for name in symbols} - {"TABLA_0.2"},
                         {"tabla_" + name for name in lib.functions})

    def test_answers_are_those_of_the_verbs(self):
        race = lib.position_new(RACE)
        self.assert_as_verb(lib.show(race), "show", RACE)
        self.assert_as_verb(lib.moves(self.position), "moves", START, "31")
        self.assert_as_verb(lib.verify(self.position, "8/3"), "verify", START, "31", "8/3")
        self.assert_as_verb(lib.eval(self.engine, race), "eval", RACE, "--plies=0")
        self.assert_as_verb(lib.rollout(self.engine, race, 12, 7), "rollout", RACE, "--trials=12",
                            "--seed=7")
        records = lib.records_read_file(SAMPLE, None)
        self.assert_as_verb(lib.check(records, 0), "check", SAMPLE)
        self.assert_as_verb(lib.analyse(self.engine, records, 0), "analyse", SAMPLE, "--plies=0")
        lib.engine_set_level(self.engine, "normal", 0)
        self.assert_as_verb(lib.hint(self.engine, self.position), "hint", START, "31", "--cubeless")
        self.assertIn(lib.version(), run(TABLA, "--version"))

    def test_choices_need_no_json(self):
        cube = lib.hint(self.engine, lib.position_new(RACE))
        expected = json.loads(lib.answer_json(cube))["cube"]
        chances = (ctypes.c_double * 5)()
        self.assertEqual([lib.answer_choice(cube, i) for i in range(-1, 4)],
                         [None, "no double", "double, take", "double, pass", None])
        self.assertAlmostEqual(lib.answer_equity(cube, 1), expected["double_take"], 3)
        self.assertTrue(lib.answer_chances(cube, 0, chances) and 0 < chances[0] < 1)
        moves = lib.moves(self.position)
        self.assertEqual(lib.answer_count(moves), 16)
        self.assertTrue(math.isnan(lib.answer_equity(moves, 0)))
        self.assertEqual([lib.answer_is_legal(lib.verify(self.position, play))
                          for play in ("8/4", "8/3")], [1, 0])

    def test_a_play_changes_the_position(self):
        lib.position_play(self.position, "8/5 6/5")
        self.assertTrue(lib.position_gnubg_id(self.position).startswith("sGfwATDgc/ABMA:"))
        self.assertIn(":-1:00:", lib.position_xgid(self.position))

    def test_a_record_in_memory_is_checked(self):
        data = Path(SAMPLE).read_bytes()
        for text, legal in (data, 1), (re.sub(rb"\d\d: ", b"11: ", data, 1), 0):
            records = lib.records_read(text, len(text), None)
            self.assertEqual(lib.records_count(records), 1)
            self.assertEqual(lib.answer_is_legal(lib.check(records, 0)), legal)
        self.assert_fails(USAGE, "no record 1", lib.check, records, 1)

    def test_failures_name_their_cause(self):
        self.assert_fails(INVALID, ".", lib.position_new, "nonsense")
        self.assert_fails(INVALID, "1 to 6", lib.position_set_dice, self.position, 0, 3)
        self.assert_fails(USAGE, "no dice", lib.moves, lib.position_new(START))
        self.assert_fails(USAGE, "quick", lib.engine_set_level, self.engine, "5", 1)
        self.assert_fails(IO, "No such file", lib.records_read_file, str(root / "none"), None)
        self.assert_fails(INVALID, "not a tabla network", lib.engine_new, SAMPLE, None, 1)
        self.assert_fails(INVALID, ".", lib.records_read, b"\0\1\2", 3, None)

    def test_another_thread_cancels(self):
        lib.engine_set_level(self.engine, "4", 1)
        threading.Timer(0.05, lib.engine_set_cancelled, (self.engine, 1)).start()
        records = lib.records_read_file(SAMPLE, None)
        self.assert_fails(CANCELLED, ".", lib.analyse, self.engine, records, 0)
        lib.engine_set_cancelled(self.engine, 0)
        lib.engine_set_level(self.engine, "0", 1)
        self.assertEqual(lib.answer_choice(lib.hint(self.engine, self.position), 0), "8/5 6/5")

    def test_threads_share_an_engine_or_have_their_own(self):
        records = lib.records_read_file(SAMPLE, None)
        engines = [self.engine, self.engine, lib.engine_new(None, None, 2)] * 2
        lib.engine_set_level(engines[2], "0", 1)
        with concurrent.futures.ThreadPoolExecutor(3) as pool:
            lines = pool.map(lambda each: lib.answer_json(lib.analyse(each, records, 0)), engines)
            self.assertEqual(len(set(lines)), 1)


if __name__ == "__main__":
    if not (TABLA.parent / "libtabla.so.0").exists():
        print("The library was not built.")
        sys.exit(SKIPPED)
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        run(os.environ.get("MAKE", "make"), "-s", "-C", TABLA.parent, "install", f"DESTDIR={root}")
        shared, = root.rglob("libtabla.so.0")
        environment = dict(os.environ, PKG_CONFIG_LIBDIR=str(shared.parent / "pkgconfig"),
                           PKG_CONFIG_SYSROOT_DIR=folder, LD_LIBRARY_PATH=str(shared.parent))
        lib = Library(shared, next(root.rglob("tabla.h")).read_text())
        unittest.main()
