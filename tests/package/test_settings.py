"""The page of settings says what the library does."""

import unittest

from programs import BUILD, ROOT, output


class SettingsPage(unittest.TestCase):
    maxDiff = None

    def test_is_current(self):
        writer = BUILD / "tests/package/settings_page"
        page = ROOT / "doc/reference/testing/settings.md"
        self.assertEqual(page.read_text("utf-8"), output(writer), f"run: {writer} > {page}")


if __name__ == "__main__":
    unittest.main()
