#!/usr/bin/env python3
"""Where pages go, and what a picture shows. TABLA names the program."""
import unittest
import zipfile
from xml.etree import ElementTree

from samples import ANALYSE, HOSTILE, InFolder, short_match

SVG = "{http://www.w3.org/2000/svg}"
# The player on roll has one checker on the bar, seven on the 6 point, one on the 13 and six off.
# The other has two on the bar, thirteen on his ace point, and the cube on 4.
POSITION = "XGID=b-----G------A----------mA:2:-1:1:53:3:6:0:7:10"


class Destinations(InFolder):
    def archive(self, members):
        with zipfile.ZipFile(self.folder / "in.zip", "w") as archive:
            for name, text in members.items():
                archive.writestr(name, text)

    def test_one_match_makes_one_file_that_does_not_name_its_source(self):
        self.save("private/a.mat", short_match())
        self.tabla(*ANALYSE, "private/a.mat", "--html", "out")
        self.assertEqual(self.files(), ["out", "private/a.mat"])
        self.assertNotIn("private", (self.folder / "out").read_text(encoding="utf-8"))

    def test_so_does_an_archive_of_one(self):
        self.archive({"a.mat": short_match()})
        self.tabla(*ANALYSE, "in.zip", "--html", "out.html")
        self.assertEqual(self.files(), ["in.zip", "out.html"])

    def test_a_folder_of_one_still_gets_an_index(self):
        self.save("in/a.mat", short_match())
        self.tabla(*ANALYSE, "in", "--html", "out")
        self.assertEqual(self.files(), ["in/a.mat", "out/0001-ann-bob.html", "out/index.html"])

    def test_pages_among_the_records_are_not_taken_for_more(self):
        self.save("a.mat", short_match())
        for _ in range(2):
            self.tabla(*ANALYSE, ".", "--html", "out")
            self.assertEqual(self.files(), ["a.mat", "out/0001-ann-bob.html", "out/index.html"])

    def test_neither_paths_nor_names_lead_out_of_the_folder(self):
        self.archive({"../up.mat": short_match("../../x", "Zoë"),
                      f"{self.folder}/absolute.mat": short_match(),
                      "index.html": short_match()})
        self.tabla(*ANALYSE, "in.zip", "--html", "out")
        self.assertEqual(self.files(), ["in.zip", "out/0001-x-zoe.html", "out/0002-ann-bob.html",
                                        "out/0003-ann-bob.html", "out/index.html"])

    def test_a_match_that_the_database_has_gets_its_page(self):
        self.save("a.mat", short_match())
        self.tabla(*ANALYSE, "a.mat", "--db", "a.db")
        self.tabla(*ANALYSE, "a.mat", "--db", "a.db", "--html", "a.html")
        self.assertIn("a.html", self.files())

    def test_inputs_and_other_files_are_not_lost(self):
        self.save("a.mat", short_match())
        self.save("notes.html", "mine")
        self.tabla(*ANALYSE, "a.mat", "--db", "a.db")
        for arguments, complaint in (
                ((*ANALYSE, "a.mat", "--html", "a.mat"), "its own input"),
                ((*ANALYSE, "a.mat", "--db", "a.db", "--html", "a.db"), "its own input"),
                (("stats", "--db", "a.db", "--html", "a.db"), "its own input"),
                ((*ANALYSE, "a.mat", "a.mat", "--html", "notes.html"), "need a folder"),
                ((*ANALYSE, "missing.mat", "--html", "notes.html"), "missing.mat"),
                ((*ANALYSE, "a.mat", "--html", "missing/a.html"), "missing/a.html")):
            with self.subTest(arguments):
                self.assertIn(complaint, self.tabla(*arguments, status=2).stderr)
        self.assertEqual((self.folder / "notes.html").read_text(), "mine")
        self.tabla("check", "a.mat")
        self.assertIn("Ann", self.tabla("stats", "--db", "a.db").stdout)


class ForOtherPrograms(InFolder):
    def setUp(self):
        super().setUp()
        self.save("a.mat", short_match("Zoë", HOSTILE[0]))
        self.tabla(*ANALYSE, "a.mat", "--db", "a.db")

    def test_excel_gets_the_same_rows_after_a_byte_order_mark(self):
        for verb in ((*ANALYSE, "a.mat"), ("check", "a.mat"), ("stats", "--db", "a.db"),
                     ("stats", "--db", "a.db", "--worst", "3")):
            with self.subTest(verb):
                plain = self.tabla(*verb, "--csv").stdout
                self.assertRegex(plain, "(?s)^[a-z].*Zoë")
                self.assertEqual(self.tabla(*verb, "--excel").stdout, "\ufeff" + plain)

    def test_a_card_has_its_reasons_and_names_its_deck_in_a_column(self):
        self.tabla("stats", "--db", "a.db", "--worst", "3", "--anki", "cards.txt")
        lines = (self.folder / "cards.txt").read_text(encoding="utf-8").splitlines()
        cards = [line.split("\t") for line in lines if not line.startswith("#")]
        self.assertIn("#deck column:5", lines)
        self.assertEqual([card[4:] for card in cards], [["Backgammon"]] * 3)
        for card in cards:
            best, reasons, figures = ElementTree.fromstring(
                f"<back>{card[2].replace('<br>', '')}</back>")
            self.assertIn(best.text, figures.text)
            self.assertRegex(reasons.text, r" .*\.$")

    def test_a_name_gives_anki_no_command(self):
        self.save("b.mat", short_match("[sound:a.mp3]", "[latex]x[/latex]"))
        self.tabla(*ANALYSE, "b.mat", "--db", "b.db")
        self.tabla("stats", "--db", "b.db", "--worst", "3", "--anki", "cards.txt")
        cards = (self.folder / "cards.txt").read_text(encoding="utf-8")
        self.assertIn("&#91;sound:a.mp3]", cards)
        self.assertNotIn("[", cards)


class Pictures(InFolder):
    def picture(self, *arguments):
        return ElementTree.fromstring(self.tabla("show", "--svg", *arguments).stdout)

    def texts(self, picture, kind):
        return ["".join(text.itertext()).strip() for text in picture.iter(SVG + "text")
                if kind in text.get("class").split()]

    def places(self, picture, shape):
        return [(int(use.get("x")), int(use.get("y"))) for use in picture.iter(SVG + "use")
                if use.get("href") == "#" + shape]

    def number_place(self, picture, number):
        return next((int(text.get("x")), int(text.get("y"))) for text in picture.iter(SVG + "text")
                    if text.get("class") == "number" and text.text == number)

    def test_everything_in_the_position_is_drawn(self):
        picture = self.picture(POSITION)
        for shape, count in (("sd1", 2), ("sd5", 1), ("od1", 6), ("sl2", 1), ("sl5", 1),
                             ("ol1", 0), ("dd5", 1), ("dd3", 1)):
            self.assertEqual(len(self.places(picture, shape)), count, shape)
        self.assertEqual(self.texts(picture, "count"), ["13", "7"])
        self.assertEqual(self.texts(picture, "value"), ["4"])
        self.assertEqual(self.texts(picture, "facts"), ["6 of 7 · 63 pips", "3 of 7 · 80 pips"])

    def test_checkers_stand_at_their_numbers_either_way_round(self):
        for flags, home_is_right in (((), True), (("--clockwise",), False)):
            picture = self.picture(POSITION, *flags)
            x, y = self.number_place(picture, "13")
            self.assertIn((x, y + 36), self.places(picture, "sd1"))
            self.assertEqual(self.places(picture, "sd5")[0][0] > x, home_is_right)

    def test_names_stay_text(self):
        self.save("a.mat", short_match("<b>&'\uffff", HOSTILE[1]))
        self.shell("import mat a.mat", "export position svg a.svg")
        names = self.texts(ElementTree.parse(self.folder / "a.svg"), "name")
        self.assertTrue(names[0].startswith("<b>&'\ufffd"), names)
        self.assertTrue(names[1].startswith("<!--<script>"), names)


if __name__ == "__main__":
    unittest.main()
