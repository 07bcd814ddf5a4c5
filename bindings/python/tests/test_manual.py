"""What the manual says is true."""

import doctest
import hashlib
import re
import subprocess
import sys

import pytest
from support import ROOT, data

import galloper

PYTHON_PAGE = (ROOT / "doc/reference/programming/python.md").read_text(encoding="utf-8")
START_PAGE = (ROOT / "doc/start/other-languages.md").read_text(encoding="utf-8")
STREAM_PAGE = (ROOT / "doc/reference/programming/stream.md").read_text(encoding="utf-8")


def blocks(page: str, language: str) -> list[str]:
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def test_the_first_program_starts_as_shown_and_takes_the_lines_suggested():
    (program,), (shown,) = blocks(START_PAGE, "python"), blocks(START_PAGE, "text")
    typed = "\nsend foy\n2\nquit\n"
    printed = subprocess.check_output([sys.executable, "-c", program], input=typed, text=True)
    assert printed.startswith(shown)
    assert "Ney sends" in printed


@pytest.mark.parametrize("page", [PYTHON_PAGE, START_PAGE], ids=["reference", "start"])
def test_the_samples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "```python" not in PYTHON_PAGE, "only pycon blocks are run"
    samples = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(samples, {}, "the manual", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, tried > 0) == (0, True)


def test_the_packages_own_sample():
    assert doctest.testmod(galloper) == (0, 2)


def test_every_public_name_is_on_the_page():
    assert [name for name in galloper.__all__ if not re.search(rf"\b{name}\b", PYTHON_PAGE)] == []


def table(first_heading):
    rows = re.search(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", STREAM_PAGE, re.MULTILINE)
    return [[cell.strip(" `") for cell in row.split("|")[1:-1]] for row in rows[1].splitlines()]


def dice_for(seed, forks, stream=0):
    dice = galloper.Dice(seed, stream=int(stream))
    for label in re.findall(r"\w+", forks):
        dice = dice.fork(label)
    return dice


@pytest.mark.parametrize("row", table("Key of"))
def test_the_streams_keys_and_bytes(row):
    seed, forks, key, first_bytes = row
    derived = hashlib.blake2b(seed.encode(), digest_size=32).digest()
    for label in re.findall(r"\w+", forks):
        derived = hashlib.blake2b(label.encode(), digest_size=32, key=derived).digest()
    assert derived.hex() == key
    # A die of 256 sides never passes a byte over, and shows it plus one.
    faces = dice_for(seed, forks).roll_many(8, sides=256)
    assert bytes(face - 1 for face in faces).hex(" ") == first_bytes


@pytest.mark.parametrize("row", table("Seed"))
def test_the_streams_faces(row):
    seed, forks, stream, start, sides, faces, end = row
    dice = dice_for(seed, forks, stream)
    dice.seek(int(start))
    assert " ".join(map(str, dice.roll_many(6, sides=int(sides)))) == faces
    assert dice.position == int(end)


def test_the_streams_faces_begin_those_of_the_full_vectors():
    full = [" ".join(map(str, vector["faces"][:6])) for vector in data("vectors/stream.jsonl")]
    assert [row for row in table("Seed") if row[5] not in full] == []
