"""An aide-de-camp."""

from typing import Any, Self

from . import _native as c
from ._base import Mutable, as_bytes
from ._enums import Preset
from ._length import Length, Point, PointLike, from_point, to_micrometres, to_point
from ._rules import RulesLike, to_rules
from ._runtime import lock


class Adc(Mutable[c.Adc]):
    """A rider for a turn loop of one's own. He starts with a full turn's actions.

    `Adc("95cm")` rides by tape, and knows only how far he has to go. `Adc(target, start=place)`
    rides across a map.

    Attributes:
        message: Whatever he was given to carry.
    """

    def __init__(
        self,
        target: Length | str | PointLike,
        *,
        start: PointLike | None = None,
        message: Any = None,
        rules: RulesLike = Preset.CLAUSEWITZ,
    ) -> None:
        held = to_rules(rules)._handle
        if not isinstance(target, tuple | list) and start is None:
            self._handle = c.adc_new_by_tape(held, to_micrometres(target), 0)
        elif isinstance(target, tuple | list) and start is not None:
            self._handle = c.adc_new_on_map(held, to_point(start), to_point(target), 0)
        else:
            raise TypeError("give either a distance, or a target's place and a start")
        self.message = message

    @classmethod
    def from_text(cls, text: str | bytes, *, message: Any = None) -> Self:
        """A rider exactly as he was when `to_text` was called."""
        made = cls._adopt(c.adc_read(as_bytes(text)))
        made.message = message
        return made

    def to_text(self) -> str:
        """His ride, his pace and the actions that he has left, but not his message."""
        return c.adc_write(self._handle)

    @property
    def arrived(self) -> bool:
        """Whether he has delivered his message."""
        return bool(c.adc_state(self._handle).arrived)

    @property
    def actions(self) -> int:
        """His actions left this turn."""
        return c.adc_state(self._handle).actions

    @property
    def distance(self) -> Length:
        """How far he has to go."""
        return Length(micrometres=c.adc_state(self._handle).distance)

    @property
    def place(self) -> Point | None:
        """Where he is; None by tape."""
        ride = c.adc_state(self._handle)
        return from_point(ride.place) if ride.on_map else None

    def aim(self, target: Length | str | PointLike) -> None:
        """Tells him how far his target is now, or on a map where it is."""
        if isinstance(target, tuple | list):
            c.adc_aim(self._handle, to_point(target))
        else:
            c.adc_measure(self._handle, to_micrometres(target))

    def ride(self, actions: int | None = None) -> bool:
        """Rides for some actions, or for all that he has left, and says whether he has arrived."""
        with lock:
            # With none left, asking for one gets the refusal that fits.
            c.adc_ride(self._handle, (self.actions or 1) if actions is None else actions)
            return self.arrived

    def next_turn(self) -> None:
        """Begins a turn: he has all his actions again."""
        c.adc_next_turn(self._handle)

    def copy(self) -> Self:
        """An independent rider in the same state, with the same message."""
        made = self._adopt(c.adc_clone(self._handle))
        made.message = self.message
        return made

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_text, (self.to_text(),), {"message": self.message}

    def __repr__(self) -> str:
        return "<Adc, arrived>" if self.arrived else f"<Adc, {self.distance} to go>"
