"""--svg, of a simulation and of exact odds."""

import re
import unittest
from fractions import Fraction
from xml.etree import ElementTree

from simulation import OPENING, TRICORNE, SimulationTest, together

SVG = "{http://www.w3.org/2000/svg}"
FEW = [*OPENING[:-1], "20"]
ORDER = ["order", "--general", 3, "--brigade", 4, "--distance", "18cm"]
OBEYED = ["obeyed", "--personality", "careful", "--initiative", 2, "--order", "attack"]


class Charts(SimulationTest):
    def chart(self, *arguments):
        text = self.output(*arguments)
        self.assertNotRegex(text, r"<script|<style|href=|url\(|\bnan\b|\binf\b")
        chart = ElementTree.fromstring(text)
        self.assertEqual(chart.tag, f"{SVG}svg")
        for each in chart.iter(f"{SVG}text"):
            self.assertLess(float(each.get("y")), float(chart.get("height")))
        return chart

    def texts(self, chart):
        return [each.text for each in chart.iter(f"{SVG}text")]

    def figures(self, chart, shape):
        """What each mark says when it is pointed at."""
        titles = (each.findtext(f"{SVG}title") for each in chart.iter(f"{SVG}{shape}"))
        return [re.search(r": (\S+)\n", title)[1] for title in titles if title]

    def test_a_few_runs_have_a_line_each_under_a_title_and_a_legend(self):
        asked = [
            *FEW,
            "--vs",
            "adc.cost=1",
            "--commander",
            "standard",
            "--name",
            "<b>Cheap & cheerful",
        ]
        chart = self.chart("simulate", *asked, "--svg", "acting")
        self.assertEqual(self.texts(chart)[0], "Brigades acting, turn by turn")
        self.assertLessEqual({"baseline", "<b>Cheap & cheerful"}, set(self.texts(chart)))
        self.assertEqual(
            self.figures(chart, "circle"),
            [
                f"{together(run, 'acting', 'share_by_turn', turn)['value']:.1%}"
                for run in self.report(*asked)["runs"]
                for turn in range(1, 7)
            ],
        )

    def test_many_runs_have_a_bar_each(self):
        asked = [*FEW, "--sweep", "chits.general=1,2,3,4,6,7,8", "--commander", "standard"]
        chart = self.chart("simulate", *asked, "--svg", "acting")
        self.assertEqual(
            self.figures(chart, "rect"),
            [f"{together(x, 'acting', 'share')['value']:.1%}" for x in self.report(*asked)["runs"]],
        )

    def test_with_no_measure_it_is_the_answers(self):
        for asked in ([*FEW, "--vs", "order.target=-20"], [*TRICORNE[:-1], 2]):
            measure = self.report(*asked, "--commander", "both")["headline"]
            self.assertEqual(self.text(*asked, "--svg"), self.text("--svg", measure, *asked))

    def test_the_only_operand_is_not_taken_for_the_measure(self):
        for command, asked in (("simulate", FEW), ("odds", ORDER)):
            self.assertEqual(
                self.output(command, "--svg", *asked), self.output(command, *asked, "--svg")
            )

    def test_a_long_title_is_broken_into_lines_and_loses_nothing(self):
        for title in ("What if Ney had been quicker? " * 9, "漢" * 200):
            texts = self.texts(self.chart("simulate", *FEW, "--title", title, "--svg"))
            self.assertIn(title.replace(" ", ""), "".join(texts).replace(" ", ""))
            self.assertLess(max(map(len, texts)), 130)

    def test_odds_have_a_column_for_each_outcome_of_each_run(self):
        asked = ["odds", *ORDER, "--vs", "order.target=-1"]
        for measure, key in (("chance", "odds"), ("at_least", "at_least")):
            chart = self.chart(*asked, "--svg", measure)
            self.assertLessEqual({"baseline", "order.target=-1"}, set(self.texts(chart)))
            self.assertEqual(
                self.figures(chart, "rect"),
                [
                    f"{float(Fraction(chance)):.1%}"
                    for run in self.json(*asked)["runs"]
                    for chance in run[key].values()
                ],
            )

    def test_obedience_has_a_line_for_acting_and_one_for_acting_as_written(self):
        asked = ["odds", *OBEYED, "--then", "troops"]
        within = self.json(*asked)["within"]
        self.assertEqual(
            self.figures(self.chart(*asked, "--svg"), "circle"),
            [f"{float(Fraction(x[key])):.1%}" for key in ("acted", "as_written") for x in within],
        )
        delay = Fraction(self.json(*asked)["mean_delay"])
        self.assertIn(f"{float(delay):.2f}", self.texts(self.chart(*asked, "--svg", "mean_delay")))

    def test_what_cannot_be_drawn_is_refused(self):
        self.refused(1, ("mean", "chance"), "odds", "hazard", "--svg", "mean")
        self.refused(2, "--table", "odds", "pips", "--table", "--svg")
        self.refused(1, "chart.svg", "simulate", *FEW, "--svg", "chart.svg")


if __name__ == "__main__":
    unittest.main()
