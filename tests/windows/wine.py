"""Runs Windows programs under Wine. WINDOWS_FOLDER is the unpacked zip; GALLOPER is Linux's."""

import os
import subprocess
from pathlib import Path

from support import ROOT

WINE = ROOT / ".ci/on-windows"
FOLDER = Path(os.environ["WINDOWS_FOLDER"])
COMMAND = FOLDER / "bin/galloper.exe"


def printed(*command, typed=b"", status=0, **options):
    """The bytes that a program writes. It must end with `status`."""
    words = [str(word) for word in command]
    done = subprocess.run(words, input=typed, capture_output=True, timeout=300, **options)
    if done.returncode != status:
        said = (done.stdout + done.stderr).decode(errors="replace")[-3000:]
        raise AssertionError(f"{words} gave {done.returncode}:\n{said}")
    return done.stdout
