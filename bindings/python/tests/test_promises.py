"""The names that a release has stay, and so do their parameters, in order."""

import dataclasses
import enum
import inspect

from support import ROOT

import galloper

PINNED = [
    line
    for release in (ROOT / "tests/data").glob("*/python-names.txt")
    for line in release.read_text(encoding="utf-8").splitlines()
]


def parameters(thing):
    return list(inspect.signature(thing).parameters) if inspect.isfunction(thing) else []


def members(cls):
    if issubclass(cls, enum.Enum):
        return {member.name: [str(member.value)] for member in cls}
    own = [base for base in cls.__mro__ if base.__module__.startswith("galloper")]
    names = {name for base in own for name in vars(base)}
    if dataclasses.is_dataclass(cls):
        names |= {field.name for field in dataclasses.fields(cls)}
    found = {name: getattr(cls, name, None) for name in names if not name.startswith("_")}
    if "__init__" in names:
        found["__init__"] = cls.__init__
    return {name: parameters(getattr(each, "__func__", each)) for name, each in found.items()}


def public_names():
    """Each name, with its parameters or, in an enumeration, its value."""
    names = {}
    for name in galloper.__all__:
        thing = getattr(galloper, name)
        names[name] = parameters(thing)
        if inspect.isclass(thing):
            names |= {f"{name}.{member}": words for member, words in members(thing).items()}
    return names


def test_no_name_or_parameter_is_lost():
    now = public_names()
    lost = [
        [name, *words]
        for name, *words in map(str.split, PINNED)
        if name not in now or now[name][: len(words)] != words
    ]
    assert PINNED and lost == []
