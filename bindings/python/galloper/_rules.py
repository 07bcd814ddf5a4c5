"""The rules as data."""

import functools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from . import _native as c
from ._base import NO_LIMIT, Immutable, as_bytes, number_of
from ._enums import Preset, Status
from ._errors import UnknownError
from ._length import Length
from ._runtime import StrPath

Value = str | int | Length | Iterable[str | int]

LADDER = "ladder"
DIVISION_ORDERS = "division.orders"


@dataclass(frozen=True)
class Setting:
    """What a setting is.

    Attributes:
        key: Its name, such as "adc.cost".
        meaning: What it does, in a sentence.
        range: What it may be, such as "1 to 100".
        source: Whose its preset values are: "published", "ours" or "mixed".
    """

    key: str
    meaning: str
    range: str
    source: str


@functools.cache
def settings() -> tuple[Setting, ...]:
    """Every setting that rules have."""
    questions = (c.ABOUT_KEY, c.ABOUT_MEANING, c.ABOUT_RANGE, c.ABOUT_SOURCE)
    return tuple(
        Setting(*(c.setting_text(index, about) for about in questions))
        for index in range(c.setting_count())
    )


def to_text(value: Value, separator: str) -> str:
    """A Python value as a rules file or a roster would have it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return separator.join(map(str, value))
    return str(value)


class Rules(Immutable[c.Rules], Mapping[str, str]):
    """A preset with any changes: `Rules("tricorne", {"turns": 8, "adc.move": "18in"})`.

    Rules are an immutable mapping from each setting's key to its value as text. `rules | changes`
    makes a variant. Wherever rules are wanted, a preset's name will do as well.
    """

    def __init__(
        self,
        preset: Preset | str = Preset.CLAUSEWITZ,
        changes: Mapping[str, Value] | None = None,
    ) -> None:
        self._handle = changed(c.rules_new(number_of(Preset, preset)), changes or {})

    @classmethod
    def load(cls, path: StrPath, *, limit: int = c.LIMIT_FILE) -> Self:
        """Reads a house-rules file of at most `limit` bytes."""
        return cls._adopt(changed(c.rules_load(path, limit), {}))

    @classmethod
    def from_text(cls, text: str | bytes, *, limit: int = c.LIMIT_FILE) -> Self:
        """Reads house rules: `key = value` lines that change a `preset`."""
        return cls._adopt(changed(c.rules_read(as_bytes(text), limit), {}))

    def save(self, path: StrPath, *, limit: int = c.LIMIT_FILE) -> None:
        """Replaces a file, atomically, with what `to_text` gives."""
        c.rules_save(self._handle, path, limit)

    def to_text(self) -> str:
        """Every setting, each under a comment with its meaning, range and source."""
        return c.rules_write(self._handle)

    def number(self, key: str) -> int:
        """A setting as a number: a count, micrometres, 1 or 0 for a switch, or a list's length."""
        return c.rules_get(self._handle, key)

    def __getitem__(self, key: str) -> str:
        try:
            return c.rules_text(self._handle, key)
        except UnknownError:
            raise UnknownError(f"there is no setting {key!r}", Status.UNKNOWN) from None

    def __iter__(self) -> Iterator[str]:
        return (setting.key for setting in settings())

    def __len__(self) -> int:
        return len(settings())

    def __or__(self, changes: Mapping[str, Value]) -> Self:
        if not isinstance(changes, Mapping):
            return NotImplemented
        return self._adopt(changed(c.rules_clone(self._handle), changes))

    def __hash__(self) -> int:
        return hash(tuple(self.values()))

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(self.from_text, limit=NO_LIMIT), (self.to_text(),)

    def __repr__(self) -> str:
        differences = {
            preset.value: {k: v for k, v in self.items() if v != to_rules(preset)[k]}
            for preset in Preset
        }
        nearest, changes = min(differences.items(), key=lambda pair: len(pair[1]))
        return f"Rules({nearest!r}, {changes!r})" if changes else f"Rules({nearest!r})"


RulesLike = Rules | Preset | str


def changed(handle: c.Rules, changes: Mapping[str, Value]) -> c.Rules:
    for key, value in changes.items():
        c.rules_set(handle, key, to_text(value, ","))
    c.rules_check(handle)
    return handle


preset_rules = functools.cache(Rules)


def to_rules(rules: RulesLike) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str):
        raise TypeError(f"expected Rules or a preset's name, not {type(rules).__name__}")
    return preset_rules(rules)


def place_of(rules: Rules, order: str | None) -> int:
    """An order's place on the ladder, which is how the library names it."""
    return 0 if order is None else c.rules_place(rules._handle, LADDER, order)


def word_at(rules: Rules, place: int | None, key: str = LADDER) -> str | None:
    return c.rules_word(rules._handle, key, place) if place else None
