import ctypes
from array import array

import numpy
import pytest
from support import data, every_way_to_copy

from galloper import Dice, Error, InvalidError


@pytest.mark.parametrize("vector", data("vectors/stream.jsonl"))
def test_vectors(vector):
    dice = Dice(vector["seed"], stream=int(vector.get("stream", 0)))
    for label in vector.get("forks", []):
        dice = dice.fork(label)
    dice.seek(int(vector.get("start", 0)))
    bulk = dice.copy()
    assert [dice.roll(vector["sides"]) for _ in vector["faces"]] == vector["faces"]
    assert bulk.roll_many(len(vector["faces"]), sides=vector["sides"]) == vector["faces"]
    assert dice.position == bulk.position == int(vector["end"])


def test_seeds():
    assert Dice(42).roll_many(9) == Dice("42").roll_many(9) == Dice(b"42").roll_many(9)
    assert Dice(numpy.int64(42)).seed == "42"
    assert Dice(b"\xff\0a").seed == b"\xff\0a"
    assert Dice("é" * 512).seed == "é" * 512
    assert Dice("a\0b").roll_many(20) != Dice("a").roll_many(20)
    assert Dice(1).fork("red").seed is None


def test_a_fresh_seed_can_be_used_again():
    dice = Dice()
    assert dice.seed != Dice().seed
    assert Dice(dice.seed).roll_many(20) == dice.roll_many(20)


def test_average_dice():
    dice = Dice(42)
    assert [dice.roll_average() for _ in range(8)] == [3, 4, 4, 4, 4, 3, 4, 2]


def test_seek_keeps_the_stream_unless_told():
    dice = Dice(1, stream=7)
    dice.seek(9)
    assert repr(dice) == "Dice('1', stream=7, position=9)"
    dice.seek(0, stream=2)
    assert (dice.stream, dice.position) == (2, 0)


def test_the_end_of_the_stream():
    with pytest.raises(Error) as caught:
        Dice(1, position=2**64 - 1).fill(bytearray(2))
    assert caught.value.status == "overflow"


@every_way_to_copy
@pytest.mark.parametrize("make", [lambda: Dice(b"\xff\0\n"), lambda: Dice(1, stream=3).fork("a")])
def test_copies_roll_alike_and_apart(duplicate, make):
    dice = make()
    dice.roll()
    twin = duplicate(dice)
    assert twin.roll_many(30) == dice.roll_many(30)
    assert twin.seed == dice.seed


@pytest.mark.parametrize(
    "buffer",
    [
        bytearray(12),
        memoryview(bytearray(24))[::2],
        (ctypes.c_int16 * 12)(),
        *(array(code, [0] * 12) for code in "bBhHiIlLqQ"),
        *(numpy.zeros(12, kind) for kind in ("u1", "i2", "u4", "i8")),
        numpy.zeros((3, 4), "i4"),
        numpy.zeros((3, 4), "i4", order="F"),
        numpy.zeros((6, 8), "i8")[::2, ::-2],
    ],
)
def test_fill(buffer):
    Dice(42).fill(buffer)
    assert numpy.asarray(buffer).flatten().tolist() == [3, 5, 4, 4, 5, 3, 5, 1, 4, 4, 6, 2]


def test_fill_of_nothing_and_letting_go():
    dice, buffer = Dice(1), bytearray()
    dice.fill(buffer)
    assert dice.position == 0
    assert dice.roll_many(0) == []
    buffer += b"the buffer can be resized again"


@pytest.mark.parametrize(
    ("buffer", "sides", "kind", "message"),
    [
        (b"abc", 6, TypeError, "read-only"),
        ([0, 0], 6, TypeError, "bytes-like"),
        (numpy.zeros(3), 6, TypeError, "integers"),
        (numpy.zeros(3, object), 6, TypeError, "integers"),
        (numpy.zeros(3, numpy.dtype("i4").newbyteorder()), 6, TypeError, "native"),
        (numpy.zeros(3, "i1"), 128, InvalidError, "up to 127"),
        (bytearray(3), 256, InvalidError, "up to 255"),
        (bytearray(3), 0, InvalidError, "range"),
    ],
)
def test_fill_refuses(buffer, sides, kind, message):
    dice = Dice(1)
    with pytest.raises(kind, match=message):
        dice.fill(buffer, sides=sides)
    assert dice.position == 0
