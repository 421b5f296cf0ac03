"""The index of a folder, and the trends."""
import json

from on_page import ITEMS, OnPage, browser
from samples import ANALYSE, HOSTILE, short_match


class Index(OnPage):
    def test_search_takes_words_in_any_order_and_without_accents(self):
        self.analyse_season()
        self.open("out/index.html")
        for sought, count in (("zoe", 2), ("ZOË", 2), ("zoe\u0308", 2), ("soren", 3),
                              (" zoe  ann 2024-02", 1), ("zoe bob", 0), ("", 6)):
            browser.enter("#search", sought)
            self.assertEqual(len(browser.each("tbody a")), count, sought)

    def test_a_record_that_cannot_be_read_is_named(self):
        self.save("in/a.mat", short_match())
        self.save("in/damaged.mat", "nothing is left")
        self.save("in/old.html", "<p>a page")
        self.tabla(*ANALYSE, "in", "--html", "out")
        self.open("out/index.html")
        self.assertEqual(browser.each("#failures li bdi:first-child"), ["in/damaged.mat"])
        self.assertEqual(browser.text("#details"), "1 file not analysed")

    def test_findings_are_counted_as_on_the_page_and_told_apart(self):
        self.save("in/a.mat", short_match(first="8/4 6/5"))
        self.tabla(*ANALYSE, "in", "--html", "out", status=1)
        checked = self.tabla("check", "--json", "in/a.mat", status=1)
        findings = json.loads(checked.stdout)["findings"]
        self.assertEqual([each["severity"] for each in findings], ["error", "warning"])
        counts = ["◆ 1 rule error", "◇ 1 warning"]
        self.open("out/index.html")
        self.assertEqual(browser.each("td .tally"), counts)
        browser.leave(lambda: browser.tap("tbody a"))
        self.assertEqual(browser.each("#details .tally"), counts)
        self.assertEqual(browser.each("#findings [role=img]", "ariaLabel"),
                         ["rule error", "warning"])
        browser.enter("#size", "findings")
        looks = []
        for _ in findings:
            looks.append(browser.run(
                "getComputedStyle(document.querySelector('.finding')).borderLeft"))
            browser.press("ArrowRight")
        self.assertNotEqual(*looks)


class Trends(OnPage):
    def setUp(self):
        super().setUp()
        self.analyse_season()
        self.write_trends()
        self.open("trends.html")

    def stats(self, player, *options):
        done = self.tabla("stats", "--db", "a.db", "--player", player, "--json", *options)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_the_costliest_decisions_follow_the_menu(self):
        for player in ("Bob", "Ann"):
            browser.enter("#player", player)
            self.assertEqual(browser.each("article h2 bdi"), [player] * 2)
            self.assertEqual(browser.each("article .xgid"),
                             [each["xgid"] for each in self.stats(player, "--worst", "2")])

    def test_cube_errors_are_counted_as_by_stats_and_in_the_matches(self):
        ann, = self.stats("Ann")
        counts = [kind["count"] for kind in ann["cube_errors"].values() if kind["count"]]
        self.assertEqual(sum(counts), ann["cube"]["errors"])
        self.assertEqual(list(map(int, browser.each("#cube-errors td:nth-child(2)"))), counts)
        listed = summed = 0
        for page in (name for name in self.files() if name.startswith("out/0")):
            self.open(page, "#player=0&kind=cube&size=doubtful")
            listed += len(browser.each(ITEMS))
            cells = browser.each("#summary td:nth-child(2)")
            summed += sum(int(cell.split("×")[0]) for cell in cells if "×" in cell)
        self.assertGreater(listed, 0)
        self.assertEqual((listed, summed), (sum(counts), sum(counts)))

    def test_scores_and_analyses_are_those_of_stats(self):
        ann, = self.stats("Ann")
        self.assertCountEqual(map(int, browser.each("#scores td:nth-child(2)")),
                              [score["games"] for score in ann["scores"]])
        self.assertEqual(browser.text("#sources"),
                         f"Analysis: 0-ply, {ann['analyses'][0]['engine']}")
        self.tabla("analyse", "--plies", "1", "in/1.mat", "--db", "a.db", "--redo")
        self.write_trends()
        self.open("trends.html")
        self.assertRegex(browser.text("#sources"), r"pool several.*1-ply, .* \(1 match\)")

    def test_the_change_in_pr_is_called_one(self):
        for day, first in enumerate(("24/20", "13/9", "6/2", "8/5 6/5", "8/4"), 20):
            self.save(f"more/{day}.mat",
                      short_match(right=f"Cy {day}", date=f"2024.06.{day}", first=first))
        self.tabla(*ANALYSE, "more", "--db", "a.db")
        self.write_trends()
        self.open("trends.html")
        tiles = dict(zip(browser.each(".tile h2"), browser.each(".tile .big")))
        change = float(tiles["Change in PR"].split()[0].replace("−", "-"))
        self.assertAlmostEqual(change, self.stats("Ann")[0]["pr_change"], delta=0.006)


class UnusualTrends(OnPage):
    def test_players_with_few_matches_have_only_their_totals(self):
        for number in range(55):
            self.save(f"in/{number}.mat", short_match(right=f"Rival {number:02}")
                      .replace(" 3 point", f" {3 + number} point"))
        self.tabla(*ANALYSE, "in", "--db", "a.db")
        self.tabla("stats", "--db", "a.db", "--worst", "1", "--html", "trends.html")
        self.open("trends.html")
        self.assertEqual(browser.text("h1"), "Ann")
        self.assertEqual(len(browser.each("#player option")), 50)
        self.assertEqual(len(browser.each("#everyone tbody button")), 50)
        self.assertEqual(len(browser.each("#everyone tbody tr")), 56)
        self.assertIn("--player", browser.text("#left-out"))
        self.assertLessEqual(browser.text("#data").count('{"board"'), 50)
        last = json.loads(self.tabla("stats", "--db", "a.db", "--player", "Rival 54",
                                     "--json").stdout)
        self.assertEqual(browser.each("#everyone details tbody tr:last-child > *")[:3],
                         ["Rival 54", "1", str(last["decisions"])])

    def test_matches_with_no_date_are_not_left_out_in_silence(self):
        self.save("in/a.mat", short_match())
        self.save("in/b.mat", short_match(date="", first="13/9"))
        self.tabla(*ANALYSE, "in", "--db", "a.db")
        self.assertIn("\nand 1 match with no date\n",
                      self.tabla("stats", "--db", "a.db", "--player", "Ann").stdout)
        self.write_trends()
        self.open("trends.html")
        self.assertEqual(browser.text("#periods h2"), "Over time without 1 undated match")

    def test_a_score_after_the_crawford_game_says_so(self):
        self.save("a.mat", short_match() + "".join(
            f"\n Game {number}\n Ann : {score[0]}                     Bob : {score[1]}\n"
            f"  1) 31: 8/5 6/5                 42: 8/4 6/4\n{' ' * indent}Wins 1 point\n"
            for number, score, indent in ((2, (1, 0), 6), (3, (2, 0), 34), (4, (2, 1), 6))))
        self.tabla(*ANALYSE, "a.mat", "--db", "a.db")
        self.write_trends("--player", "Ann")
        self.open("trends.html")
        self.assertCountEqual(browser.each("#scores tbody th"),
                              ["3-away, 3-away", "2-away, 3-away", "1-away, 3-away, Crawford",
                               "1-away, 2-away, post-Crawford"])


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
            browser.click(".wide [data-column=date]")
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
        for name in (HOSTILE[1], "W" * 200):
            browser.enter("#player", name)
            self.assertEqual(browser.text("h1"), name)
