#!/usr/bin/env python3
"""The pages as a reader meets them, in Chromium. TABLA names the program."""
import json
import sys
import unittest

from browser import PROGRAM, Browser
from samples import ANALYSE, HOSTILE, SAMPLE, InFolder, short_match

SKIPPED = 77
ITEMS = "#list [role=option]"


def setUpModule():
    global browser
    browser = Browser()
    unittest.addModuleCleanup(browser.close)


class OnPage(InFolder):
    def open(self, name, *suffix, **screen):
        browser.open(self.folder / name, *suffix, **screen)

    def tearDown(self):
        self.assertEqual(browser.complaints(), [])
        self.assertEqual(len(browser.seen("Network.requestWillBeSent")), 1, "only the page itself")
        self.assertNotRegex(browser.text("main"), r"undefined|NaN|null|\[object")

    def assert_fits(self):
        self.assertLessEqual(browser.run("document.documentElement.scrollWidth - innerWidth"), 0)


class SampleMatch(OnPage):
    def setUp(self):
        super().setUp()
        self.report = json.loads(self.tabla(*ANALYSE, SAMPLE, "--json", "--html", "a.html").stdout)
        self.decisions = self.report["decisions"]
        self.errors = [each for each in self.decisions if each["skill"] != "ok"]
        self.open("a.html")

    def assert_shows(self, decision):
        self.assertEqual(browser.text("#verdict .xgid"), decision["xgid"])

    def test_the_summary_is_that_of_the_text(self):
        line = self.tabla(*ANALYSE, SAMPLE, "--brief").stdout
        self.assertEqual(browser.text("h1"), "Ann 8 – 3 Bob")
        self.assertRegex(line, "Ann .* {} .*Bob .* {} ".format(*browser.each(".rating .big")))
        self.assertEqual(len(browser.each("#graph .mark")), len(self.errors))

    def test_keys_step_through_moves_errors_and_games(self):
        plays = [each for each in self.decisions if each["kind"] == "play"]
        browser.enter("#kind", "checkers")
        browser.press("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")
        self.assert_shows(plays[2])
        browser.press("]", "]", "[")
        self.assert_shows(next(each for each in plays if each["game"] == 2))
        browser.enter("#kind", "all")
        browser.press("End")
        self.assertEqual(browser.text("#verdict h2"), "Ann wins 2 points")
        browser.press("p", "p", "p", "n")
        self.assert_shows(self.errors[-2])

    def test_filters_leave_the_errors_of_one_player(self):
        bad = [each for each in self.errors if each["side"] == 1 and each["skill"] != "doubtful"]
        browser.enter("#player", "1")
        browser.enter("#size", "bad")
        self.assertEqual(len(browser.each(ITEMS)), len(bad))
        self.assertEqual(len(browser.each("#graph .mark:not(.faded)")), len(bad))
        browser.click("#next")
        self.assert_shows(bad[1])
        browser.enter("#order", "loss")
        self.assert_shows(max(bad, key=lambda each: each["loss"]))
        browser.run("dispatchEvent(new Event('beforeprint'))")
        self.assertEqual(len(browser.each("#printed .board")), len(bad))

    def test_every_decision_has_a_board_or_shares_its_plays(self):
        shown = browser.run(f"""[...document.querySelectorAll("{ITEMS}")].map((item) => {{
            item.click();
            return document.querySelector("#verdict").textContent;
        }})""")
        judged = sum("Best" in text or "Forced" in text or "Right:" in text or "Choice" in text
                     for text in shown)
        self.assertEqual(judged + sum("Before the roll" in text for text in shown),
                         len(self.decisions))
        self.assertNotRegex(" ".join(shown), r"undefined|NaN|null")

    def test_a_phone_in_the_dark(self):
        colour = "getComputedStyle(document.body).backgroundColor"
        light = browser.run(colour)
        self.open("a.html", "#step-3", width=360, height=740, dark=True)
        self.assertRegex(browser.text("#counter"), "^3 of")
        self.assert_fits()
        self.assertNotEqual(browser.run(colour), light)
        browser.click("#theme")
        self.assertEqual(browser.run(colour), light)


class ShortMatch(OnPage):
    def numbers_under(self, kind):
        """The points at which each arrow of a kind starts and ends."""
        return browser.run(f"""[...document.querySelectorAll(".arrows.{kind} path")].map((path) =>
            [0, path.getTotalLength()].map((length) => {{
                const at = path.getPointAtLength(length);
                const distance = (text) => Math.hypot(text.getAttribute("x") - at.x,
                                                      (text.getAttribute("y") - at.y) / 5);
                return Number([...document.querySelectorAll(".board .number")]
                    .reduce((a, b) => (distance(b) < distance(a) ? b : a)).textContent);
            }}))""")

    def test_arrows_show_the_play_and_the_best(self):
        self.save("a.mat", short_match())
        self.tabla(*ANALYSE, "a.mat", "--html", "a.html")
        self.open("a.html")
        self.assertEqual(self.numbers_under("played"), [[24, 20]])
        self.assertEqual(self.numbers_under("best"), [[8, 5], [6, 5]])
        browser.click(".choices .chosen button")
        self.assertEqual(self.numbers_under("best"), [])
        browser.enter("#player", "1")
        browser.enter("#kind", "checkers")
        self.assertEqual(self.numbers_under("best"), [[8, 4], [6, 4]])

    def test_a_finding_is_shown_at_its_move(self):
        self.save("a.mat", short_match(first="8/4 6/5"))
        self.tabla(*ANALYSE, "a.mat", "--html", "a.html", status=1)
        self.open("a.html")
        browser.press("ArrowRight")
        self.assertEqual(browser.each("#verdict .finding"), [])
        browser.click("#findings a")
        self.assertRegex(browser.text("#verdict .finding"), "Against the rules at line 9.*8/4")
        self.assertEqual(self.numbers_under("other"), [[8, 4], [6, 5]])

    def test_the_shell_exports_a_match_a_game_and_a_position(self):
        self.shell(f'import mat "{SAMPLE}"', "export match html bare.html", "first game",
                   "next game", "analyse game", "export game html game.html", "hint",
                   "export position html position.html")
        self.open("bare.html")
        self.assertIn("not analysed", browser.text("#details"))
        self.assertEqual(browser.text(".deeds strong"), "24/21 13/11")
        self.open("game.html")
        self.assertIn("analysed at 0-ply", browser.text("#details"))
        self.assertIn("Game 2, move 1", browser.text("#verdict"))
        self.open("position.html")
        self.assertEqual(len(browser.each(".step .board")), 1)
        self.assertIn("Equity", browser.text(".step table"))


class HostileText(OnPage):
    def setUp(self):
        super().setUp()
        self.save("in/<img src=x>.mat", short_match(*HOSTILE, event=HOSTILE[0]))
        self.save("in/b.mat", short_match(HOSTILE[0], "W" * 200, date="2024.05.01", first="13/9"))
        self.save("<img src=y>.mat", "not a match")
        self.tabla(*ANALYSE, "in", "<img src=y>.mat", "--db", "a.db", "--html", "out", status=2)
        self.pages = sorted(name for name in self.files() if name.startswith("out/0"))

    def tearDown(self):
        super().tearDown()
        self.assertEqual(browser.each("img"), [])
        self.assertEqual(len(browser.each("script")), 2)
        self.assert_fits()

    def test_in_a_match(self):
        self.open(self.pages[0])
        self.assertEqual(browser.each("h1 bdi"), list(HOSTILE))
        self.assertEqual(browser.run("document.title"), " – ".join(HOSTILE))
        self.assertIn(HOSTILE[0], browser.text("#details"))

    def test_a_long_name_on_a_phone(self):
        self.open(self.pages[1], width=360)

    def test_in_a_comment(self):
        self.shell("import mat in/b.mat", "previous", f"annotate move comment {HOSTILE[0]}",
                   "export match html a.html")
        self.open("a.html")
        comments = []
        for _ in browser.each(ITEMS):
            comments += browser.each("#verdict .comment")
            browser.press("ArrowRight")
        self.assertEqual(comments, [HOSTILE[0]])

    def test_in_the_index(self):
        self.open("out/index.html")
        self.assertEqual(browser.each("tbody a", "getAttribute('href')"),
                         [f"{page[len('out/'):]}?index" for page in self.pages])
        self.assertIn("<img src=y>.mat", browser.text("li"))
        for _ in range(2):
            browser.click("thead th:nth-child(7) button")
        self.assertEqual(browser.each("tbody td:nth-child(7)"), ["2024-05-01", "2024-03-09"])
        browser.enter("#search", "SRC=X>.mat")
        self.assertEqual(browser.each("tbody a"), [" – ".join(HOSTILE)])

    def test_in_the_trends(self):
        self.tabla("stats", "--db", "a.db", "--worst", "2", "--html", "a.html")
        self.open("a.html", width=360)
        self.assertEqual(browser.text("h1"), HOSTILE[0])
        self.assertEqual(len(browser.each(".chart .dot")), 2)
        self.assertEqual(len(browser.each(".chart .interval")), 2)
        self.assertEqual(len(browser.each("article .board")), 2)
        browser.enter("#player", "1")
        self.assertIn(browser.text("h1"), (HOSTILE[1], "W" * 200))


if __name__ == "__main__":
    if not PROGRAM:
        print("Chromium is not installed.")
        sys.exit(SKIPPED)
    unittest.main()
