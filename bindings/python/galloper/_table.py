"""A game as people play it."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from . import _native as c
from ._base import Wrapper, number_of
from ._enums import Commander, Section, Status
from ._errors import Error
from ._game import Game
from ._runtime import lock


class Table(Wrapper[c.Table]):
    """Seats players at a copy of a game, and takes what they would type at the command.

    Args:
        exact: Speak the line protocol instead, where nothing is automatic.
        real_dice, real_chits: Ask for them. A game that has had real ones does so anyway.
        skip: Skip the officers who have nothing new to pass on.
        automatic: By side, the commander who plays it.
        secret: Two players share the screen, and each sees his own view.
        show_automatic: Show the secrets of a side that a commander plays.
        save: Is given the game after each line that changes it. If it raises, the line is taken
            back.
    """

    def __init__(
        self,
        game: Game,
        *,
        exact: bool = False,
        real_dice: bool = False,
        real_chits: bool = False,
        skip: bool = True,
        automatic: Mapping[str, Commander | str] | None = None,
        secret: bool = False,
        show_automatic: bool = False,
        save: Callable[[Game], object] | None = None,
    ) -> None:
        handle = Game._unwrap(game)
        commanders = [0, 0]
        for side, commander in (automatic or {}).items():
            number = c.scenario_find(c.game_scenario(handle), c.PART_SIDE, side)
            commanders[number] = number_of(Commander, commander)
        options = c.TableOptions(
            exact=exact,
            real_dice=real_dice,
            real_chits=real_chits,
            no_skip=not skip,
            automatic=tuple(commanders),
            secret=secret,
            open=show_automatic,
        )
        self._handle = c.table_new(handle, options)
        self._save = save
        self._keep()

    def _keep(self) -> None:
        if self._save is None or not self.section(Section.DUTIES):
            return
        if c.table_item(self._handle, c.SECTION_DUTIES, 0).duty != c.DUTY_SAVE:
            return
        try:
            self._save(self.game)
        except BaseException:
            c.table_refuse(self._handle, c.ERROR_SYSTEM, "not saved, so not taken")
            raise

    def say(self, line: str) -> dict[str, Any]:
        """Takes a line wholly, and gives the reply; or raises Error, which `reply` then has too."""
        with lock:
            c.table_say(self._handle, line)
            self._keep()
            return self.reply

    @property
    def reply(self) -> dict[str, Any]:
        """The reply to the last line, with the keys of the manual's protocol page."""
        reply: dict[str, Any] = json.loads(c.table_json(self._handle))
        return reply

    def section(self, section: Section | str) -> list[str]:
        """Part of the reply as lines to print, such as its "story", "question" or "menu"."""
        number = number_of(Section, section)
        texts: list[str] = []
        with lock:
            while True:
                try:
                    texts.append(c.table_text(self._handle, number, len(texts)))
                except Error as error:
                    if error.status is not Status.RANGE:
                        raise
                    return texts

    @property
    def game(self) -> Game:
        """A copy of the whole game, secrets and all."""
        with lock:
            return Game._adopt(c.game_clone(c.table_game(self._handle)))
