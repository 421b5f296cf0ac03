"""Pages that hide their answers."""
import json

from on_page import ITEMS, OnPage, browser


class Exercise(OnPage):
    def answer(self, choice, within="#verdict"):
        place = browser.each(f"{within} .asked button").index(choice) + 1
        browser.tap(f"{within} .asked button:nth-child({place})")
        browser.tap(f"{within} .check")

    def assert_nothing_is_given_away(self):
        self.assertEqual(browser.each(".plays path, .badge, .deeds, .choices, .reasons"), [])
        self.assertNotRegex(browser.each("main", "innerText")[0], r"\d\.\d{3}|\bPR\b|\?!")


class OfAMatch(Exercise):
    def setUp(self):
        super().setUp()
        self.analyse_sample()
        self.questions = [each for each in self.errors
                          if each["side"] == 1 and each["kind"] == "play"]
        self.open("a.html", "#player=1&kind=checkers")
        browser.tap("#practise")

    def test_the_answer_comes_only_after_a_choice(self):
        first, second = self.questions[:2]
        self.assertEqual(len(browser.each(ITEMS)), len(self.questions))
        self.assert_shows(first)
        self.assertCountEqual(browser.each(".asked button"),
                              [option["choice"] for option in first["options"]])
        browser.tap(".check")
        self.assert_nothing_is_given_away()
        browser.tap(".asked button")
        self.assertTrue(browser.each(".arrows.other path"))
        self.answer(first["best"])
        self.assertEqual(browser.text(".result"), f"✓ Right: {first['best']}.")
        self.assertTrue(browser.each(".arrows.best path"))
        browser.press("ArrowRight")
        self.answer(second["played"])
        self.assertIn(f"loses {second['loss']:.3f}", browser.text(".result"))
        browser.reload()
        self.assertIn(f"2 of {len(self.questions)} answered, 1 right, {second['loss']:.3f} lost",
                      browser.text("#score"))
        browser.tap("#restart")
        self.assert_shows(first)
        self.assert_nothing_is_given_away()
        browser.tap("#reveal")
        self.assertIn(first["best"], browser.text(".deeds"))

    def test_the_order_of_the_choices_does_not_tell_the_best(self):
        places = set()
        for question in self.questions:
            places.add(browser.each(".asked button").index(question["best"]))
            browser.press("ArrowRight")
        self.assertGreater(len(places), 2)

    def test_a_saved_copy_opens_as_the_exercise_with_no_answer_given(self):
        self.answer(self.questions[0]["best"])
        self.open(browser.download("#save", self.folder))
        self.assertEqual(len(browser.each(ITEMS)), len(self.questions))
        self.assert_shows(self.questions[0])
        self.assert_nothing_is_given_away()
        self.assertNotIn("Equity", browser.text("noscript"))

    def test_paper_has_the_questions_and_then_the_answers(self):
        browser.run("dispatchEvent(new Event('beforeprint'))")
        count = len(self.questions)
        self.assertEqual(browser.each("#printed article", "querySelectorAll('.deeds').length"),
                         [0] * count + [1] * count)


class FromTheCommandLine(Exercise):
    def test_a_match_opens_at_its_first_error(self):
        self.analyse_sample("--exercise")
        self.open("a.html")
        self.assert_shows(self.errors[0])
        self.assertEqual(len(browser.each(ITEMS)), len(self.errors))
        self.assert_nothing_is_given_away()
        self.assertNotIn("Equity", browser.text("noscript"))
        browser.tap("#reveal")
        browser.reload()
        self.assertEqual(browser.each(".asked"), [])

    def test_the_trends_open_at_their_cards(self):
        self.analyse_season()
        self.write_trends("--exercise")
        self.open("trends.html")
        self.assertEqual(len(browser.each(".asked")), 2)
        self.assert_nothing_is_given_away()


class OfTheTrends(Exercise):
    def test_each_card_is_asked_by_itself(self):
        self.analyse_season()
        self.write_trends("--kind", "play")
        worst = json.loads(self.tabla("stats", "--db", "a.db", "--player", "Ann", "--kind", "play",
                                      "--worst", "1", "--json").stdout)
        self.open("trends.html")
        browser.tap("#practise")
        self.assert_nothing_is_given_away()
        self.answer(worst["best"], "#mistake-0")
        self.assertEqual(len(browser.each(".result.right")), 1)
        self.assertEqual(len(browser.each(".asked")), 1)
        self.assertIn("1 of 2 answered, 1 right", browser.text("#score"))
