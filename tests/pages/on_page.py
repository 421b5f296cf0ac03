"""What the tests in the browser share."""
import atexit
import json

from browser import Browser
from samples import ANALYSE, SAMPLE, InFolder, short_match

ITEMS = "#list [role=option]"

browser = Browser()
atexit.register(browser.close)


class OnPage(InFolder):
    def open(self, name, *suffix, **screen):
        browser.open(self.folder / name, *suffix, **screen)

    def tearDown(self):
        browser.run("localStorage.clear()")
        self.assertEqual(browser.complaints(), [])
        self.assertLessEqual(len(browser.seen("Network.requestWillBeSent")), 1, "only the page")
        self.assertNotRegex(browser.text("main"), r"undefined|NaN|null|\[object")

    def assert_fits(self):
        self.assertLessEqual(browser.run("document.documentElement.scrollWidth - innerWidth"), 0)

    def assert_shows(self, decision):
        self.assertEqual(browser.text("#verdict .xgid"), decision["xgid"])

    def analyse_sample(self, *options):
        """Into a.html."""
        done = self.tabla(*ANALYSE, SAMPLE, "--json", "--html", "a.html", *options)
        self.report = json.loads(done.stdout)
        self.decisions = [each for each in self.report["decisions"]
                          if each["kind"] not in ("resign", "accept")]
        self.errors = [each for each in self.decisions if each["skill"] != "ok"]

    def analyse_season(self, other="Zoë"):
        """Into out/ and a.db: the sample, and five short matches of Ann's."""
        self.save("in/0.mat", SAMPLE.read_text(encoding="utf-8"))
        for month, first in enumerate(("24/20", "13/9", "24/23 24/21", "6/2", "8/4"), 1):
            self.save(f"in/{month}.mat", short_match(right=other if month < 3 else "Søren",
                                                     date=f"2024.0{month}.20", first=first))
        self.tabla(*ANALYSE, "in", "--db", "a.db", "--html", "out")

    def write_trends(self, *options):
        self.tabla("stats", "--db", "a.db", "--worst", "2", "--html", "trends.html", *options)
