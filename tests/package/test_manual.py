"""The samples in the README and the manual print what they say.

The manual's page on building has the forms.
"""

import itertools
import os
import re
import runpy
import shlex
import shutil
import subprocess
import unittest

from programs import BUILD, ROOT, output, scratch

PAGES = [ROOT / "README.md", *sorted((ROOT / "doc").rglob("*.md"))]
anchor = runpy.run_path(str(ROOT / "doc/anchors.py"))["anchor"]


def blocks(page):
    """The language and the text of each fenced block."""
    return re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def commands(page):
    """Each command, with the lines that are shown after it."""
    console = "".join(text for language, text in blocks(page) if language == "console")
    return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", console, re.MULTILINE)


def typed(shown):
    """What a player types at the prompts of `galloper play`, which echoes it."""
    answers = re.findall(r"^(?:Muster|Turn \d).*?> ?(.*\n)", shown, re.MULTILINE)
    return "".join(answers)


def pattern(shown):
    # A prompt ends with a space, which the page leaves off when nothing is typed after it.
    lines = shown.replace("]>\n", "]> \n").splitlines(keepends=True)
    return "".join(r"(?:.*\n)*" if line == "...\n" else re.escape(line) for line in lines)


class Manual(unittest.TestCase):
    maxDiff = None

    def desk(self):
        folder = scratch(self.addCleanup)
        shutil.copytree(ROOT / "scenarios", folder / "scenarios")
        return folder

    def test_each_program_prints_the_block_after_it(self):
        search = f"{BUILD}/meson-uninstalled:{os.getenv('PKG_CONFIG_PATH', '')}"
        ask = ["pkg-config", "--static", "--cflags", "--libs", "galloper"]
        flags = output(*ask, env={"PKG_CONFIG_PATH": search})
        folder, tried = self.desk(), 0
        for page in PAGES:
            found = blocks(page)
            for (language, source), after in itertools.pairwise([*found, None]):
                if language != "c":
                    continue
                tried += 1
                with self.subTest(page.name, program=tried):
                    (folder / "program.c").write_text(source, "utf-8")
                    strict = ["-std=c99", "-Wall", "-Wextra", "-Werror"]
                    output("cc", *strict, "program.c", *shlex.split(flags), cwd=folder)
                    library = {"LD_LIBRARY_PATH": str(BUILD / "lib")}
                    printed = output(folder / "a.out", cwd=folder, env=library, input="")
                    self.assertEqual(("text", printed), after)
        self.assertGreater(tried, 0)

    def test_each_command_prints_the_lines_after_it(self):
        environment = {
            **os.environ,
            "PATH": f"{BUILD}/tools:{os.environ['PATH']}",
            "GALLOPER_SCENARIOS": str(ROOT / "scenarios"),
        }
        tried = 0
        for page in PAGES:
            folder = self.desk()
            for command, shown in commands(page):
                tried += 1
                with self.subTest(page.name, command=command):
                    done = subprocess.run(
                        ["sh", "-c", command],
                        cwd=folder,
                        env=environment,
                        input=typed(shown),
                        stdout=subprocess.PIPE,
                        stderr=subprocess.STDOUT,
                        encoding="utf-8",
                        check=False,
                    )
                    if not re.fullmatch(pattern(shown), done.stdout):
                        self.assertEqual(done.stdout, shown)
        self.assertGreater(tried, 0)

    def test_each_link_and_each_file_that_is_named_exists(self):
        for page in PAGES:
            text = page.read_text("utf-8")
            links = re.findall(r"\]\(([^):#]+)[#)]", text)
            paths = re.findall(r"`((?:tests|scripts|examples|bindings|lib|\.ci)/[\w./-]*)`", text)
            named = [page.parent / link for link in links] + [ROOT / path for path in paths]
            with self.subTest(page.name):
                self.assertEqual([path for path in named if not path.exists()], [])

    def test_each_section_that_is_linked_to_exists(self):
        for page in PAGES:
            for name, section in re.findall(r"\]\(([^):#]*)#([^)]*)\)", page.read_text("utf-8")):
                target = (page.parent / name if name else page).read_text("utf-8")
                with self.subTest(page.name, link=f"{name}#{section}"):
                    self.assertIn(section, map(anchor, re.findall(r"^##+ (.*)", target, re.M)))


if __name__ == "__main__":
    unittest.main()
