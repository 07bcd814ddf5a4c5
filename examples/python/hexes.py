"""A host with a map of hexes and a marsh. Galloper keeps the places, and asks it for each distance.

python examples/python/hexes.py
"""

import heapq
import math

import galloper
from galloper import Length, Point

Hex = tuple[int, int]  # axial coordinates: a column that leans, and a row

WIDTH = Length("4cm")
ROW = WIDTH * (math.sqrt(3) / 2)
NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))
MARSH_ROWS = range(3, 6)
CAUSEWAY = 20  # the column that crosses it


def centre_of(hexagon: Hex) -> Point:
    column, row = hexagon
    return Point(WIDTH * (column + row / 2), ROW * row)


def hex_at(place: Point) -> Hex:
    x, y = place
    rows = (math.floor(y / ROW), math.ceil(y / ROW))
    near = [(round(x / WIDTH - row / 2), row) for row in rows]
    return min(near, key=lambda hexagon: place.distance_to(centre_of(hexagon)))


def cost_of(hexagon: Hex) -> int:
    """What it takes to enter a hex, in widths of one."""
    column, row = hexagon
    return 4 if row in MARSH_ROWS and column != CAUSEWAY else 1


def measure(start: Point, end: Point) -> Length:
    """The length of the cheapest way from one place to another."""
    goal = hex_at(end)
    frontier = [(0, hex_at(start))]
    seen = set()
    while True:
        cost, here = heapq.heappop(frontier)
        if here == goal:
            return WIDTH * cost
        if here not in seen:
            seen.add(here)
            for across, down in NEIGHBOURS:
                there = (here[0] + across, here[1] + down)
                heapq.heappush(frontier, (cost + cost_of(there), there))


def play(game: galloper.Game) -> None:
    """The built-in commander plays both sides, and the host measures for him."""
    while not game.over:
        if ends := game.prompt.ends:
            game.apply(f"distance {measure(*ends)}")
        else:
            game.apply(game.suggest())


def main() -> None:
    rules = galloper.Rules("clausewitz", {"distances.asked": True, "turns": 3})
    game = galloper.Game(galloper.Scenario.example("quatre-bras"), rules, seed=1815)
    play(game)
    print(*(event for event in game.history() if event.kind is galloper.EventKind.RIDE), sep="\n")


if __name__ == "__main__":
    main()
