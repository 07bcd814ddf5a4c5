#!/usr/bin/env python3
"""Writes lib/base/plain_letters.h from the Unicode data that Python carries."""

import re
import sys
import unicodedata
from dataclasses import dataclass
from pathlib import Path

HEADER = Path(__file__).resolve().parents[1] / "lib/base/plain_letters.h"
ACCENTS = range(0x300, 0x370)
RUNS_IN_LINE = 3


@dataclass
class Run:
    first: int
    last: int
    plain: int
    stride: int = 1
    advances: bool = False

    def take(self, code: int, plain: int) -> bool:
        """Grows by one character, if that follows the pattern of those before it."""
        stride, advances = code - self.last, plain != self.plain
        if stride > 2 or plain != self.plain + advances * (code - self.first):
            return False
        if self.last != self.first and (stride, advances) != (self.stride, self.advances):
            return False
        self.last, self.stride, self.advances = code, stride, advances
        return True


def plain_letter(code: int) -> int:
    """A character without its case or accents; 0 for an accent."""
    letter = chr(code)
    for folded in (letter.casefold(), letter.lower()):
        bare = [each for each in unicodedata.normalize("NFD", folded) if ord(each) not in ACCENTS]
        if len(bare) <= 1:
            letter = "".join(bare)
            break
    if not letter:
        return 0
    # A stroke or a hook is not an accent to Unicode, but it is to a typist.
    name = unicodedata.name(letter, "")
    latin = re.match(r"LATIN SMALL LETTER (?:DOTLESS )?([A-Z])(?: WITH (?!SMALL)|$)", name)
    return ord(latin[1].lower() if latin else letter)


def main() -> None:
    runs: list[Run] = []
    for code in range(sys.maxunicode + 1):
        plain = plain_letter(code) if unicodedata.category(chr(code)) != "Lo" else code
        if plain != code and not (runs and runs[-1].take(code, plain)):
            runs.append(Run(code, code, plain))
    rows = [
        f"{{{r.first:#x}, {r.last:#x}, {r.plain:#x}, {r.stride}, {r.advances:d}}}," for r in runs
    ]
    lines = [" ".join(rows[i : i + RUNS_IN_LINE]) for i in range(0, len(rows), RUNS_IN_LINE)]
    table = "\n    ".join(lines)
    HEADER.write_text(
        f"""\
/* Written by scripts/plain_letters.py, from Unicode {unicodedata.unidata_version}. */
#ifndef GLPR_BASE_PLAIN_LETTERS_H
#define GLPR_BASE_PLAIN_LETTERS_H

#include <stdint.h>

/* Every `stride` characters from `first` to `last` are `plain`, or advance in step from it. */
/* clang-format off */
static const struct plain_run {{
    uint32_t first, last, plain;
    uint8_t stride, advances;
}} plain_letters[] = {{
    {table}
}};
/* clang-format on */

#endif
""",
        "utf-8",
    )


if __name__ == "__main__":
    main()
