import unittest

from support import CommandTest


class Rules(CommandTest):
    def values(self, *arguments):
        return {each["key"]: each["value"] for each in self.json("rules", *arguments)["settings"]}

    def test_presets(self):
        self.assertEqual(self.values(), self.values("--rules", "clausewitz"))
        self.assertEqual(self.values()["adc.move"], "8cm")
        self.assertEqual(self.values("--rules", "tricorne")["adc.move"], "24in")
        self.assertEqual(self.values("--rules", "tricorne-2008")["inertia.steady"], "2")
        self.assertEqual(self.values("--rules", "combined")["adc.inertia"], "on")

    def test_each_setting_is_printed_with_its_meaning_and_its_source(self):
        text = self.output("rules")
        words = " ".join(text.replace("#", " ").split())
        settings = self.json("rules")["settings"]
        self.assertEqual({each["source"] for each in settings}, {"published", "ours", "mixed"})
        for each in settings:
            self.assertIn(f"\n{each['key']} = {each['value']}\n", text)
            self.assertIn(f"{each['meaning']} [{each['source']}]", words)

    def test_what_it_prints_reads_back(self):
        changes = ["--rules", "tricorne", "--set", "adc.limit=2", "--set", "ladder=go,hold"]
        house = self.file("house.txt", self.output("rules", *changes))
        self.assertEqual(self.values("--rules", house), self.values(*changes))
        self.assertEqual(self.values("--rules", house)["ladder"], "go,hold")

    def test_a_set_comes_after_the_file_and_the_last_one_stands(self):
        house = self.file("house.txt", "Turns = 12\r\nADC.Cost=3 # dear\r\n".encode("utf-16"))
        values = self.values("--set", "turns=5", "--rules", house, "--set", "turns=6")
        self.assertEqual((values["turns"], values["adc.cost"]), ("6", "3"))

    def test_each_refusal_names_its_cause(self):
        house = self.file("house.txt", "turns = 12\nadc.cots = 3\n")
        self.refused(1, "house.txt: line 2", "rules", "--rules", house)
        self.refused(1, '"adc.cost"', "rules", "--rules", house)
        self.refused(1, "tricorne", "rules", "--rules", "tricorn")
        self.refused(1, "1 to 100", "rules", "--set", "adc.cost=0")
        self.refused(1, "ladder.hold", "rules", "--set", "ladder=go,stop")
        self.refused(2, "KEY=VALUE", "rules", "--set", "turns")


if __name__ == "__main__":
    unittest.main()
