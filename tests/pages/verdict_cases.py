"""What is said of a decision."""
import json

from on_page import OnPage, browser

OPENING = "XGID=-b----E-C---eE---c-e----B-"


def shown(equity):
    return f"{equity:+.3f}".replace("-", "−")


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
