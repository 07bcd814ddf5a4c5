"""The library as a subproject of another Meson project."""

import json
import shutil
import unittest

from programs import ROOT, output, scratch, transcript

HOST = """
project('host', 'c', default_options: ['buildtype=plain'])
galloper = dependency('galloper', default_options: ['default_library=static'])
executable('host', 'one_roll.c', dependencies: galloper)
"""


class Subproject(unittest.TestCase):
    def test_a_host_builds_the_library_and_nothing_else(self):
        host = scratch(self.addCleanup)
        build = host / "build"
        (host / "meson.build").write_text(HOST)
        shutil.copy(ROOT / "examples/one_roll.c", host)
        (host / "subprojects").mkdir()
        (host / "subprojects/galloper").symlink_to(ROOT)

        output("meson", "setup", "--force-fallback-for=galloper", build, host)
        output("meson", "compile", "-C", build)
        self.assertEqual(output(build / "host"), transcript("one_roll"))
        targets = json.loads(output("meson", "introspect", "--targets", build))
        self.assertEqual(
            sorted((target["name"], target["type"]) for target in targets),
            [("galloper", "static library"), ("host", "executable")],
        )


if __name__ == "__main__":
    unittest.main()
