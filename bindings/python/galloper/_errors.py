"""The exceptions."""

from typing import TYPE_CHECKING

from ._enums import Status

if TYPE_CHECKING:
    from ._records import Verdict


class Error(Exception):
    """A call failed, and changed nothing. Its text is the library's message.

    Attributes:
        status: The kind of failure.
        line: The line of the text at fault, from 1; or None.
        column: The character in that line, or the cell in a roster; or None.
        verdict: If a game refused a step: the reason and its figures. Otherwise None.
    """

    verdict: "Verdict | None" = None

    def __init__(
        self, message: str, status: Status, line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(message, status, line, column)
        self.status = status
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return str(self.args[0])

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r}, {self.status.value!r})"


class InvalidError(Error, ValueError):
    """A value, a text or a file's contents cannot be used."""


class UnknownError(InvalidError, KeyError):
    """Nothing has that name."""


class RefusedError(Error):
    """The rules do not allow that now, or the bag has no such chit."""


# Tracebacks then show the names that a program catches them by.
for _class in (Error, *Error.__subclasses__(), UnknownError):
    _class.__module__ = "galloper"
