"""The reader's choices outlive Back, a reload and a change of page."""
import time

from on_page import ITEMS, OnPage, browser

MATCH = "out/0001-ann-bob.html"
DRAWING_SECONDS = 10
BACKGROUND = "getComputedStyle(document.body).backgroundColor"


class Returning(OnPage):
    def setUp(self):
        super().setUp()
        self.analyse_season()

    def assert_comes_to(self, look, expected, when):
        """A page that the browser brings back draws itself again, some frames later."""
        deadline = time.monotonic() + DRAWING_SECONDS
        while (seen := look()) != expected and time.monotonic() < deadline:
            browser.settle()
        self.assertEqual(seen, expected, when)

    def assert_kept(self, look):
        """LOOK gives the same after Back, after a reload, and from a bookmark."""
        browser.settle()
        expected = look()
        bookmark = browser.run("location.href")
        browser.navigate((self.folder / "out/0002-ann-zoe.html").as_uri())
        browser.back()
        self.assert_comes_to(look, expected, "after Back")
        browser.reload()
        self.assert_comes_to(look, expected, "after a reload")
        browser.navigate("about:blank")
        browser.navigate(bookmark)
        self.assert_comes_to(look, expected, "from a bookmark")

    def test_a_match_keeps_its_menus_step_and_orientation(self):
        self.open(MATCH)
        everything = len(browser.each(ITEMS))
        choices = {"#player": "1", "#size": "bad", "#kind": "checkers", "#order": "loss"}
        for menu, value in choices.items():
            browser.enter(menu, value)
        browser.press("t", "m", "ArrowRight")
        browser.until(f"location.hash.startsWith('#step-' + (1 + Number("
                      f"document.querySelectorAll('{ITEMS}')[1].id.slice(5))) + '&')")
        self.assertLess(len(browser.each(ITEMS)), everything)
        self.assert_kept(lambda: (browser.each("select", "value"), browser.each(ITEMS),
                                  browser.text("#verdict"), browser.each(".seats", "className")))
        self.assertEqual(browser.each("select", "value"), list(choices.values()))
        self.assertEqual(browser.each(".seats", "className"), ["seats turned clockwise"])

    def test_a_link_within_the_page_keeps_them_too(self):
        self.open(MATCH, "#player=1")
        browser.click("#summary tr:nth-child(2) a")
        browser.until("/^#step-\\d+&player=1$/.test(location.hash)")
        self.assertIn("Game 2", browser.text("#verdict"))

    def test_an_edited_address_is_followed_and_nonsense_ignored(self):
        self.open(MATCH, "#step-9999&player=7&size=constructor&kind=&turned=x&answers=(")
        self.assertEqual(browser.each("select", "value"), ["", "all", "all", "played"])
        self.assertRegex(browser.text("#counter"), "^1 of")
        browser.run("location.hash = 'step-3'")
        browser.until("document.querySelector('#counter').textContent.startsWith('3 of')")

    def test_the_index_keeps_its_search_and_order(self):
        def look():
            return browser.each("#search", "value"), browser.each("tbody td:nth-child(7)")

        self.open("out/index.html")
        browser.enter("#search", "zoë")
        for _ in range(2):
            browser.click(".wide [data-column=date]")
        expected = (["zoë"], ["2024-02-20", "2024-01-20"])
        self.assertEqual(look(), expected)
        self.assert_kept(look)
        browser.leave(lambda: browser.tap("tbody a"))
        browser.leave(lambda: browser.tap("#details a"))
        self.assert_comes_to(look, expected, "by the link to all matches")
        self.assertEqual(browser.each("[aria-sort=descending]"), ["Date"])

    def test_the_trends_keep_their_player(self):
        self.write_trends()
        self.open("trends.html")
        browser.enter("#player", "Bob")
        self.assert_kept(lambda: (browser.each("#player", "value"), browser.text("main")))
        self.assertEqual(browser.text("h1"), "Bob")

    def test_light_or_dark_goes_from_page_to_page(self):
        self.open("out/index.html")
        light = browser.run(BACKGROUND)
        browser.click("#theme")
        dark = browser.run(BACKGROUND)
        self.assertNotEqual(dark, light)
        self.open(MATCH)
        self.assertEqual(browser.run(BACKGROUND), dark)
        self.open("out/index.html")
        # As in a browser that gives each file a storage of its own.
        browser.run("localStorage.clear()")
        browser.leave(lambda: browser.tap("tbody a"))
        self.assertEqual(browser.run(BACKGROUND), dark)
        browser.click("#theme")
        browser.back()
        self.assertEqual(browser.run(BACKGROUND), light)
        self.open(MATCH, dark=True)
        self.assertEqual(browser.run(BACKGROUND), dark, "it follows the system again")
