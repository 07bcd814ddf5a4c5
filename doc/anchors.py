"""Doxygen's filter for the manual: it gives each heading a label, and points links at those.

Doxygen 1.9 does not know a link to a section, such as rules.md#the-rolls, as GitHub does.
"""

import re
import sys
from pathlib import Path


def anchor(heading: str) -> str:
    """What GitHub calls a section."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def labelled(page: Path) -> str:
    def label(heading: re.Match[str]) -> str:
        if not heading["title"]:
            return heading[0]
        return f"{heading[0]} {{#{page.stem}--{anchor(heading['title'])}}}"

    def point(link: re.Match[str]) -> str:
        words = link["words"].replace("`", "")
        return f"[{words}](@ref {link['stem'] or page.stem}--{link['anchor']})"

    text = page.read_text("utf-8")
    text = re.sub(r"^```.*?^```$|^##+ (?P<title>[^\n]*)", label, text, flags=re.M | re.S)
    link = r"\[(?P<words>[^][]*)\]\((?:[\w./-]*?(?P<stem>[\w-]+)\.md)?#(?P<anchor>[\w-]+)\)"
    return re.sub(link, point, text)


if __name__ == "__main__":
    sys.stdout.buffer.write(labelled(Path(sys.argv[1])).encode())
