"""Each page on each size of screen. If SCREENSHOTS names a folder, pictures are left there."""
import os
from pathlib import Path

from browser import DESKTOP, LAPTOP, PHONE, PHONE_SIDEWAYS, TABLET
from on_page import ITEMS, OnPage, browser

MATCH = "out/0001-ann-bob.html"
ERRORS = "#size=bad&kind=checkers"
SCREENS = {"desktop": DESKTOP, "laptop": LAPTOP, "tablet": TABLET, "phone": PHONE,
           "sideways": PHONE_SIDEWAYS}


class Screens(OnPage):
    def setUp(self):
        super().setUp()
        self.analyse_season(other="Maximiliane_von_Hohenzollern_1972")

    def on(self, *names):
        """Gives the open page each of these screens in turn."""
        for name in names or SCREENS:
            browser.resize(**SCREENS[name])
            browser.run("scrollTo(0, 0)")
            yield name
            if folder := os.environ.get("SCREENSHOTS"):
                browser.screenshot(Path(folder) / f"{self._testMethodName}-{name}.png")

    def assert_in_sight(self, screen, *selectors):
        for selector in selectors:
            self.assertTrue(browser.is_in_sight(selector), f"{selector} on the {screen}")

    def assert_tables_fit(self, screen, *headings):
        self.assert_fits()
        self.assertEqual(browser.each(".scroll", "scrollWidth"),
                         browser.each(".scroll", "clientWidth"), screen)
        seen = browser.run("""[...document.querySelectorAll("thead th")]
            .filter((cell) => cell.offsetWidth).map((cell) => cell.textContent)""")
        self.assertLessEqual(set(headings), set(seen), screen)

    def test_the_first_screen_has_the_board_buttons_and_menus(self):
        self.open(MATCH, ERRORS)
        for screen in self.on("desktop", "laptop", "tablet"):
            self.assert_in_sight(screen, "#board", "#previous", "#next-error", "#mirror", "#player",
                                 "#order", "#verdict", "#graph", "#list")
        for screen in self.on("phone", "sideways"):
            self.assert_in_sight(screen, "#board", "#next", "#mirror")

    def test_the_board_stays_in_sight_of_what_is_tapped(self):
        self.open(MATCH, ERRORS)
        for screen in self.on("phone", "sideways"):
            for target in (f"{ITEMS}:nth-child(3)", f"{ITEMS}:nth-child(2)",
                           ".choices tr:nth-child(2) button"):
                browser.each(target, "scrollIntoView({ block: 'end' })")
                before = browser.text("#verdict .xgid"), browser.each(".plays", "innerHTML")
                browser.tap(target)
                self.assertNotEqual(
                    (browser.text("#verdict .xgid"), browser.each(".plays", "innerHTML")), before)
                self.assert_in_sight(screen, "#board", target)
            browser.tap("#summary a")
            self.assert_in_sight(screen, "#board")

    def test_a_match_keeps_its_columns(self):
        self.open("out/0002-ann-maximilianevonhohenz.html")
        for screen in self.on("laptop", "phone", "sideways"):
            self.assert_tables_fit(screen, "Equity", "Loss", "Win G", "Lose G", "Winner",
                                   " PR of Ann")
            self.assertTrue(all(browser.each(".choices td:last-child .second", "offsetWidth")))

    def test_the_index_keeps_its_columns(self):
        self.open("out/index.html")
        for screen in self.on():
            self.assert_tables_fit(screen, "Score", "First PR", "Second PR")
            self.assertIn("2024-01-20", browser.each("tbody", "innerText")[0])

    def test_the_trends_keep_their_columns_and_boards(self):
        self.write_trends()
        self.open("trends.html")
        for screen in self.on("laptop", "phone", "sideways"):
            self.assert_tables_fit(screen, "Opponent", "Player", "PR", "Errors", "Share of loss")
        for screen in self.on("phone", "sideways"):
            play = "#mistake-0 .choices tr:last-child"
            browser.each(play, "scrollIntoView({ block: 'end' })")
            self.assert_in_sight(screen, "#mistake-0 .board", play)
