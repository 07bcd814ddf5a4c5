"""Seeded dice."""

import ctypes
import itertools
import sys
from array import array
from typing import Any, Self

from . import _native as c
from ._base import Mutable, as_bytes
from ._enums import Status
from ._errors import InvalidError
from ._runtime import int32, lock, uint64

NATIVE_ORDERS = "@=" + ("<" if sys.byteorder == "little" else ">!")
INTEGERS = frozenset("bBhHiIlLqQnN")


class Dice(Mutable[c.Dice]):
    """A stream of dice that gives the same faces on every platform and in every release.

    The seed is text, bytes or an integer; 42 is the same seed as "42". Without one, a fresh seed
    is made, which `seed` then gives. Whoever knows it can see the rolls to come.
    """

    def __init__(
        self, seed: int | str | bytes | None = None, *, stream: int = 0, position: int = 0
    ) -> None:
        if seed is None:
            self._handle = c.dice_new_random()
        elif isinstance(seed, str | bytes | bytearray):
            self._handle = c.dice_new(as_bytes(seed))
        else:
            self._handle = c.dice_new_integer(seed)
        c.dice_seek(self._handle, stream, position)

    @property
    def seed(self) -> str | bytes | None:
        """The seed: text if it can be, and otherwise bytes. A fork has none."""
        seed = c.dice_seed(self._handle).encode(errors="surrogateescape")
        try:
            return seed.decode() or None
        except UnicodeDecodeError:
            return seed

    @property
    def stream(self) -> int:
        """The stream number. Each gives independent dice from the same seed."""
        return c.dice_tell(self._handle)[0]

    @property
    def position(self) -> int:
        """How many of the stream's bytes have been used."""
        return c.dice_tell(self._handle)[1]

    def seek(self, position: int, *, stream: int | None = None) -> None:
        """Goes to a position, of this stream number or another, in constant time."""
        with lock:
            c.dice_seek(self._handle, self.stream if stream is None else stream, position)

    def roll(self, sides: int = 6) -> int:
        """Rolls one die."""
        return c.dice_roll(self._handle, sides)

    def roll_average(self) -> int:
        """Rolls an average die, which shows 2, 3, 3, 4, 4 or 5."""
        return c.dice_roll_average(self._handle)

    def roll_many(self, count: int, *, sides: int = 6) -> list[int]:
        """Rolls many dice, with the faces that one at a time would give."""
        faces = array("i", [0]) * uint64(count, "count")
        self.fill(faces, sides=sides)
        return faces.tolist()

    def fill(self, buffer: Any, *, sides: int = 6) -> None:
        """Rolls a die for each integer in a writable buffer, in row-major order.

        It may be a `bytearray`, an `array.array`, or a NumPy array of any shape and strides.
        """
        with memoryview(buffer) as view:
            check_buffer(view, int32(sides, "sides"))
            count = view.nbytes // view.itemsize
            if view.c_contiguous:
                memory = (ctypes.c_char * view.nbytes).from_buffer(view)
                try:
                    c.dice_fill(self._handle, sides, memory, count, view.itemsize)
                finally:
                    del memory  # The view cannot be released while this has hold of it.
            else:
                places: Any = itertools.product(*map(range, view.shape or ()))
                for place, face in zip(places, self.roll_many(count, sides=sides), strict=True):
                    view[place] = face

    def fork(self, label: str | bytes) -> Self:
        """Independent dice for a label, with this stream number. These are not advanced."""
        return self._adopt(c.dice_fork(self._handle, as_bytes(label)))

    def copy(self) -> Self:
        """Dice that will roll what these would."""
        return self._adopt(c.dice_clone(self._handle))

    def __getstate__(self) -> str:
        return c.dice_write(self._handle)

    def __setstate__(self, text: str) -> None:
        self._handle = c.dice_read(text.encode())

    def __repr__(self) -> str:
        stream, position = c.dice_tell(self._handle)
        place = f"stream={stream}, position={position}"
        return f"<Dice, a fork, {place}>" if self.seed is None else f"Dice({self.seed!r}, {place})"


Seed = int | str | bytes | Dice


def to_dice(seed: Seed) -> c.Dice:
    if seed is None:
        raise TypeError("a seed is needed; Dice() makes a fresh one")
    return (seed if isinstance(seed, Dice) else Dice(seed))._handle


def check_buffer(view: memoryview, sides: int) -> None:
    if view.readonly:
        raise TypeError("the buffer is read-only")
    # Only a plain format can be written item by item, as a buffer with gaps must be.
    code = view.format.lstrip(NATIVE_ORDERS if view.c_contiguous else "@")
    if code not in INTEGERS:
        raise TypeError(f"the buffer must hold native integers, but its format is {view.format!r}")
    highest = 2 ** (8 * view.itemsize - code.islower()) - 1
    if sides > highest:
        raise InvalidError(f"the buffer holds faces up to {highest}, not {sides}", Status.RANGE)
