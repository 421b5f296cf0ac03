"""What is said of a decision."""
import json

from on_page import ITEMS, OnPage, browser
from samples import ANALYSE, SAMPLE, short_match


def number(text):
    return float(text.replace("−", "-"))


class Cube(OnPage):
    def hint(self, xgid):
        """Opens the page of a position, and gives what the verb says of it."""
        self.shell(f"set xgid {xgid}", "hint", "export position html a.html")
        self.open("a.html")
        return json.loads(self.tabla("hint", "--plies", "0", "--json", xgid).stdout)["cube"]

    def equities(self):
        return dict(zip(browser.each(".cubes tbody th"), map(number, browser.each(".cubes td"))))

    def test_a_take_and_a_beaver_each_have_their_own_equity(self):
        cube = self.hint("XGID=-----BBBBBE--------ebbbbb-:0:0:1:00:0:0:2:0:10")
        self.assertEqual(cube["response"], "beaver")
        equities = self.equities()
        self.assertAlmostEqual(equities["Double, beaver"], cube["double_take"], delta=0.001)
        self.assertAlmostEqual(equities["Double, take"], cube["double_take"] / 2, delta=0.001)

    def test_a_double_that_costs_nothing_is_optional(self):
        # After the Crawford game, 2-away against 1-away, and far behind in a race.
        self.hint("XGID=-----BBBBBE--------ebbbbb-:0:0:1:00:3:4:0:5:10")
        self.assertEqual(browser.text(".cubes thead th"), "Right: optional double, take")
        self.assertEqual(browser.each(".cubes .best th"), ["No double", "Double, take"])

    def test_a_player_who_cannot_double_is_offered_no_double(self):
        cube = self.hint("XGID=-b----E-C---eE---c-e----B-:1:-1:1:00:0:0:0:7:10")
        self.assertRegex(browser.text(".verdict h2"), "to roll$")
        self.assertEqual(self.equities(), {})
        self.assertAlmostEqual(number(browser.text(".cube-note").split()[-1].rstrip(".")),
                               cube["no_double"], delta=0.001)

    def test_an_offer_is_asked_of_the_other_player(self):
        start = ("set player 0 human", "set player 0 name Ann", "set player 1 name Bob",
                 "set xgid XGID=-----BBBBBE--------ebbbbb-:0:0:1:00:0:0:1:0:10")
        self.shell(*start, "double", "hint", "export position html double.html")
        self.open("double.html")
        self.assertEqual(browser.text(".verdict h2").strip(), "Ann: take or pass?")
        self.assertEqual(browser.text(".cube-note"), "The figures are for Bob, who doubled.")
        self.assertIn("money, Jacoby", browser.text(".seat"))
        self.shell(*start, "resign 1", "export position html resign.html")
        self.open("resign.html")
        self.assertEqual(browser.text(".verdict h2").strip(), "Ann: accept 1 point or play on?")


class RolledOut(OnPage):
    def standard_errors(self, selector):
        return [float(cell.split("±")[1]) if "±" in cell else None
                for cell in browser.each(selector)]

    def test_a_figure_has_its_standard_error_if_it_was_rolled_out(self):
        self.save("a.mat", short_match())
        done = self.tabla(*ANALYSE, "--rollout", "--trials", "36", "--truncate", "2", "a.mat",
                          "--json", "--html", "a.html")
        play, *_, double, _ = json.loads(done.stdout)["decisions"]
        self.open("a.html")
        self.assertRegex(browser.text("#details"), r"\d decisions rolled out")
        shown = self.standard_errors(".choices td:nth-child(2)")
        self.assertEqual([error is not None for error in shown],
                         ["trials" in option for option in play["options"]])
        self.assertAlmostEqual(shown[0], play["options"][0]["standard_error"], delta=0.0006)
        self.assertIn("36 trials", browser.text(".rollout"))
        browser.press("End", "k", "k")
        self.assert_shows(double)
        expected = {option["choice"]: option["standard_error"] for option in double["options"]}
        no_double, take, drop = self.standard_errors(".cubes td")
        self.assertAlmostEqual(no_double, expected["no-double"], delta=0.0006)
        self.assertAlmostEqual(take, expected["double"], delta=0.0006)
        self.assertIsNone(drop)


class Reasons(OnPage):
    def test_every_error_has_those_of_the_report(self):
        self.analyse_sample()
        self.open("a.html", "#size=doubtful")
        shown = browser.run(f"""[...document.querySelectorAll("{ITEMS}")].map((item) => {{
            item.click();
            return document.querySelector(".reasons")?.textContent ?? "";
        }})""")
        self.assertEqual(len(shown), len(self.errors))
        for text, error in zip(shown, self.errors):
            self.assertTrue(error["reasons"])
            for reason in error["reasons"]:
                self.assertIn(reason["text"], text)

    def test_so_have_the_costliest_decisions(self):
        self.analyse_season()
        self.write_trends()
        self.open("trends.html")
        self.assertEqual([bool(text) for text in browser.each(".reasons > p")], [True, True])


class Resignations(OnPage):
    def test_one_is_shown_apart_from_the_errors(self):
        self.save("a.mat", short_match(first="8/5 6/5").replace(
            " Doubles => 2                Drops\n", "42: 8/4 6/4\n"))
        done = self.tabla(*ANALYSE, "a.mat", "--json", "--html", "a.html")
        resigned, = [each for each in json.loads(done.stdout)["decisions"]
                     if each["kind"] == "resign"]
        self.open("a.html")
        self.assertEqual(browser.each("#graph .mark.very-bad"), [])
        self.assertAlmostEqual(number(browser.text("#resignations td:last-child")),
                               -resigned["loss"], delta=0.001)
        browser.click("#resignations a")
        self.assertEqual(browser.text("#verdict h2").strip(), "Bob: resign 1 point or play on?")
        self.assertIn("not in the PR", browser.text("#verdict"))
        self.assertEqual(resigned["skill"], "very-bad")
        for size in ("doubtful", "bad", "very-bad"):
            browser.enter("#size", size)
            self.assertNotIn("resign", browser.text("#list"), size)

    def test_the_trends_show_one_as_that_of_the_player_who_resigned(self):
        # Bob gives up one game on Ann's turn, and the other after his own roll.
        for name, rest in (("a.mat", ""), ("b.mat", "  2) 42: 8/4 6/4                 65:\n")):
            self.save(name, short_match(first="8/5 6/5").replace(
                "  2)  Doubles => 2                Drops\n", rest))
        self.tabla(*ANALYSE, "a.mat", "b.mat", "--db", "a.db")
        self.write_trends("--player", "Bob", "--kind", "resign")
        self.open("trends.html")
        self.assertEqual([title.strip() for title in browser.each("article h2")],
                         ["Bob: resign or play on?"] * 2)


class Excerpts(OnPage):
    def test_a_game_has_no_finding_for_being_cut_from_its_match(self):
        self.shell(f'import mat "{SAMPLE}"', "first game", "next game", "export game html a.html")
        self.open("a.html")
        self.assertEqual(browser.each("#findings, .tally"), [])
        self.assertRegex(browser.text("#details"), "^Game 2 of the 7-point match ·")
