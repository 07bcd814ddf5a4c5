"""A game of Tricorne Wars with two seats. Only the host has the game; each player has his view.

python examples/python/seats.py
"""

import galloper


class Host:
    """Keeps a game, as a play-by-post server would."""

    def __init__(self, game: galloper.Game) -> None:
        self._game = game
        self._told = dict.fromkeys(game.scenario.sides, 0)
        self._umpire()

    def view(self, side: str) -> galloper.Game:
        return self._game.view(side)

    def news(self, side: str) -> list[galloper.Event]:
        """What the side has seen since it last asked."""
        events = self.view(side).history(self._told[side])
        self._told[side] += len(events)
        return events

    def take(self, side: str, step: str) -> galloper.Verdict:
        # The view does the judging, since the game's own refusals could give secrets away.
        verdict = self.view(side).judge(step)
        if verdict:
            self._game.apply(step)
            self._umpire()
        return verdict

    def _umpire(self) -> None:
        """Begins turns and rolls dice, until a player has to choose."""
        while (wait := self._game.prompt.wait) not in (galloper.Wait.CHOICE, galloper.Wait.OVER):
            self._game.apply("next" if wait is galloper.Wait.NEXT else "roll")


def main() -> None:
    scenario = galloper.Scenario.example("mollwitz")
    host = Host(galloper.Game(scenario, galloper.Rules("tricorne", {"turns": 1}), seed=1741))
    print("austria tries to cheat:", host.take("austria", "remove schwerin"))

    while not host.view("austria").over:
        for side in scenario.sides:
            if choices := host.view(side).choices:
                host.take(side, choices[0])

    for side in scenario.sides:
        news = host.news(side)
        print(f"{side} saw {len(news)} events, and these ADCs set off:")
        print(*(event for event in news if event.kind is galloper.EventKind.SEND), sep="\n")


if __name__ == "__main__":
    main()
