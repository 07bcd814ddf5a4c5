"""Counts the test cases in Meson's log, where one test program holds many.

usage: count_tests.py TESTLOG_JSON MESON_EXIT_STATUS
"""

import json
import re
import sys
from pathlib import Path

TAP_CASE = re.compile(r"^(ok|not ok) \d+\b(.*)$", re.MULTILINE)
UNITTEST_SUMMARY = re.compile(r"^Ran (\d+) tests? in .*\n+(?:OK|FAILED)(.*)$", re.MULTILINE)


def count_cases(output: str) -> tuple[int, int] | None:
    """The cases that passed and failed, by Check's or unittest's account. Skips are neither."""
    if summaries := UNITTEST_SUMMARY.findall(output):
        ran, details = summaries[-1]
        figures = {name: int(n) for name, n in re.findall(r"(\w[\w ]*)=(\d+)", details)}
        failed = sum(figures.get(n, 0) for n in ("failures", "errors", "unexpected successes"))
        return max(0, int(ran) - failed - figures.get("skipped", 0)), failed
    if cases := TAP_CASE.findall(output):
        verdicts = [verdict for verdict, rest in cases if "# SKIP" not in rest.upper()]
        return verdicts.count("ok"), verdicts.count("not ok")
    return None


def count_program(result: str, output: str) -> tuple[int, int]:
    """As count_cases(), but a crash or a timeout is a failure whatever was printed before it."""
    if result == "SKIP":
        return 0, 0
    if result in ("OK", "EXPECTEDFAIL"):
        return count_cases(output) or (1, 0)
    passed, failed = count_cases(output) or (0, 0)
    return passed, max(failed, 1)


def main(log: str, meson_status: str) -> int:
    passed = failed = 0
    for line in Path(log).read_text(encoding="utf-8").splitlines():
        test = json.loads(line)
        output = f"{test.get('stdout') or ''}\n{test.get('stderr') or ''}"
        its_passed, its_failed = count_program(test["result"], output)
        passed += its_passed
        failed += its_failed
    if int(meson_status) != 0 or passed == 0:
        failed = max(failed, 1)
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
