"""A game as people play it."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, Self

from . import _native as c
from ._base import NO_LIMIT, Wrapper, as_bytes, number_of
from ._enums import Commander, Section, Status
from ._errors import Error
from ._game import Game
from ._runtime import lock

# What cannot cross to C: a NUL, or half of a surrogate pair, as JSON can hold.
IMPASSABLE = re.compile(r"[\0\ud800-\udfff]")


def options_for(
    game: c.Game | None,
    exact: bool,
    real_dice: bool,
    real_chits: bool,
    skip: bool,
    automatic: Mapping[str, Commander | str] | None,
    secret: bool,
    show_automatic: bool,
) -> c.TableOptions:
    commanders = [0, 0]
    for side, commander in (automatic or {}).items():
        number = c.scenario_find(c.game_scenario(game), c.PART_SIDE, side)
        commanders[number] = number_of(Commander, commander)
    return c.TableOptions(
        exact=exact,
        real_dice=real_dice,
        real_chits=real_chits,
        no_skip=not skip,
        automatic=tuple(commanders),
        secret=secret,
        open=show_automatic,
    )


class Table(Wrapper[c.Table]):
    """Seats players at a copy of a game, and takes what they would type at the command.

    Args:
        exact: Speak the line protocol instead, where nothing is automatic.
        real_dice, real_chits: Ask for them. A game that has had real ones does so anyway.
        skip: Skip the officers who have nothing new to pass on.
        automatic: By side, the commander who plays it.
        secret: Two players share one screen, and take turns at it. Players with screens of their
            own need no option: see `say`.
        show_automatic: Show the secrets of a side that a commander plays.
        store: Is given `to_text()` at the start, and after each line that changes the table. If it
            raises, the line is taken back.
        save: Is given only the game, after those lines.
    """

    _store: Callable[[str], object] | None = None
    _save: Callable[[Game], object] | None = None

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
        store: Callable[[str], object] | None = None,
    ) -> None:
        handle = Game._unwrap(game)
        options = options_for(
            handle, exact, real_dice, real_chits, skip, automatic, secret, show_automatic
        )
        self._handle = c.table_new(handle, options)
        self._save = save
        self._keep()
        self._store = store
        if store:
            store(self.to_text())

    @classmethod
    def from_text(
        cls,
        text: str | bytes,
        *,
        limit: int = c.LIMIT_FILE,
        store: Callable[[str], object] | None = None,
    ) -> Self:
        """Reads what `to_text` gave. The table takes its next line just as that one would have.

        A plain save cannot say who plays or what is secret, so its table shows nothing, and asks.
        """
        table = cls._adopt(c.table_from_text(as_bytes(text), limit))
        table._store = store
        return table

    def to_text(self) -> str:
        """A save of the game, with all else that the table knows. It holds every secret."""
        return c.table_to_text(self._handle, NO_LIMIT)

    def resume(
        self,
        *,
        exact: bool = False,
        real_dice: bool = False,
        real_chits: bool = False,
        skip: bool = True,
        automatic: Mapping[str, Commander | str] | None = None,
        secret: bool = False,
        show_automatic: bool = False,
    ) -> dict[str, Any]:
        """Greets people who come back to one screen, and gives the reply.

        A secret game shows nothing until a player takes the screen. The arguments add to the
        options that were stored. They stay in force even if storing the table then fails.
        """
        with lock:
            lent = c.table_game(self._handle)
            options = options_for(
                lent, exact, real_dice, real_chits, skip, automatic, secret, show_automatic
            )
            c.table_resume(self._handle, options)
            self._keep()
            return self.reply

    def _keep(self) -> None:
        if not (self._store or self._save) or not self.section(Section.DUTIES):
            return
        if c.table_item(self._handle, c.SECTION_DUTIES, 0).duty != c.DUTY_SAVE:
            return
        try:
            if self._store:
                self._store(self.to_text())
            if self._save:
                self._save(self.game)
        except BaseException:
            c.table_refuse(self._handle, c.ERROR_SYSTEM, "not saved, so not taken")
            raise

    def say(self, line: str, *, parts: str | None = None) -> dict[str, Any]:
        """Takes a line wholly, and gives the reply; or raises Error, which `reply` then has too.

        Pass on a player's line as f"as {side} {line}": it can do only what that side may, and the
        reply is that side's. `parts` names the only parts to give, as in "story ask".
        """
        with lock:
            # If the line were refused here, `reply` would still be the last speaker's.
            passable = IMPASSABLE.sub("\ufffd", line) if isinstance(line, str) else line
            c.table_say(self._handle, passable)
            self._keep()
            return self.reply if parts is None else self.parts(parts)

    def news(self, side: str | None, *, parts: str | None = None) -> dict[str, Any]:
        """A side's reply, or with None the umpire's, with all that he has yet to be told."""
        return self.say("news" if side is None else f"as {side} news", parts=parts)

    @property
    def reply(self) -> dict[str, Any]:
        """The reply to the last line, with the keys of the manual's page on tables."""
        reply: dict[str, Any] = json.loads(c.table_json(self._handle))
        return reply

    def parts(self, *names: str) -> dict[str, Any]:
        """Only those parts of the reply, such as "story" and "ask"; or "log", the whole story."""
        reply: dict[str, Any] = json.loads(c.table_json_parts(self._handle, " ".join(names)))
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
