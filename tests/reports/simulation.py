"""What the tests of galloper simulate share."""

from support import CommandTest

# One brigade that is active from the start and stays where it is, 18 cm from its general.
ROSTER = """side,id,name,commander,kind,rating,objectives,x,y
Blue,king,King,,general,3,,0,0
Blue,guards,Guards,king,foot,4,1,18cm,0
Red,queen,Queen,,general,1,,1m,1m
Red,horse,Horse,queen,horse,1,,1m,1m
,1,Hill,,objective,,,50cm,50cm
"""

OPENING = ["quatre-bras", "--seed", "s", "--set", "turns=6", "--games", "60"]
TRICORNE = ["mollwitz", "--seed", "s", "--rules", "tricorne", "--games", "60"]


def figure(run, measure, shape, side, bin=None, piece=None):
    keys = ("measure", "shape", "side", "bin", "piece")
    wanted = (measure, shape, side, bin, piece)
    (found,) = (each for each in run["figures"] if tuple(map(each.get, keys)) == wanted)
    return found


def together(played, measure, shape, bin=None):
    return figure({"figures": played["together"]}, measure, shape, None, bin)


class SimulationTest(CommandTest):
    def roster(self, text=ROSTER):
        path = self.folder / "roster.csv"
        path.write_text(text, "utf-8")
        return path

    def report(self, *arguments):
        return self.json("simulate", *arguments)

    def text(self, *arguments):
        return self.output("simulate", *arguments)
