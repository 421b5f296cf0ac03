"""Stepping through a match."""
from on_page import ITEMS, OnPage, browser
from samples import ANALYSE, SAMPLE, short_match


class SampleMatch(OnPage):
    def setUp(self):
        super().setUp()
        self.analyse_sample()
        self.open("a.html")

    def test_the_summary_is_that_of_the_text(self):
        line = self.tabla(*ANALYSE, SAMPLE, "--brief").stdout
        self.assertEqual(browser.text("h1"), "Ann 8 – 3 Bob")
        self.assertRegex(line, "Ann .* PR +{}  Bob .* PR +{}  to 7 ".format(
            *(rate.split()[1] for rate in browser.each(".rating .big"))))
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

    def test_keys_leave_the_match_alone_while_a_menu_has_the_focus(self):
        browser.each("#size", "focus()")
        browser.press("j", "]", "n", "t")
        self.assertRegex(browser.text("#counter"), "^1 of")
        self.assertEqual(browser.each(".seats.turned"), [])
        browser.each("#list", "focus()")
        browser.press("ArrowDown")
        self.assertRegex(browser.text("#counter"), "^2 of")
        browser.each("#size", "focus()")
        browser.press("End")
        self.assertEqual(browser.each("#size", "value"), ["findings"])

    def test_the_id_is_reached_and_copied_by_keyboard(self):
        browser.each(".choices tr:last-child button", "focus()")
        browser.press("Tab")
        self.assertEqual(browser.run("String(getSelection())"), self.decisions[0]["xgid"])
        browser.press("Tab", "Enter")
        browser.until("document.querySelector('.copy').textContent === 'Copied'")
        browser.run("document.body.appendChild(document.createElement('input')).focus()")
        browser.call("Input.dispatchKeyEvent", type="keyDown", commands=["paste"])
        self.assertEqual(browser.each("input", "value"), [self.decisions[0]["xgid"]])

    def test_printing_a_player_gives_his_errors(self):
        errors = [each["xgid"] for each in self.errors if each["side"] == 0]
        browser.enter("#player", "0")
        self.assertLessEqual(browser.printed_pages(), 2 + len(errors) / 2)
        browser.run("dispatchEvent(new Event('beforeprint'))")
        self.assertEqual(browser.each("#printed .xgid"), errors)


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

    def test_arrows_pass_beneath_the_dice(self):
        self.save("a.mat", short_match(first="13/9"))
        self.tabla(*ANALYSE, "a.mat", "--html", "a.html")
        self.open("a.html")
        on_top = browser.run("""{
            const die = document.querySelector(".dice use");
            const { left, top, right, bottom } = die.getBoundingClientRect();
            const [x, y] = [die.getAttribute("x"), die.getAttribute("y")];
            document.querySelector(".best path").setAttribute("d", `M${x} ${y - 90}v180`);
            document.elementsFromPoint((left + right) / 2, (top + bottom) / 2).slice(0, 2)
                .map((element) => element.parentNode.getAttribute("class"));
        }""")
        self.assertEqual(on_top, ["dice", "arrows best"])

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
