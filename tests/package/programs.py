"""What the tests of the package share."""

import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GALLOPER_BUILD", ROOT / "build")).resolve()
TRANSCRIPTS = ROOT / "tests" / "data" / "transcripts"


def run(*command, env=None, **options):
    return subprocess.run(
        [str(word) for word in command],
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        check=False,
        **options,
    )


def output(*command, **options):
    """What a program prints. It must succeed."""
    done = run(*command, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def transcript(name):
    return (TRANSCRIPTS / f"{name}.txt").read_text("utf-8")


def scratch(add_cleanup):
    """An empty folder, outside the source tree."""
    folder = tempfile.TemporaryDirectory()
    add_cleanup(folder.cleanup)
    return Path(folder.name)
