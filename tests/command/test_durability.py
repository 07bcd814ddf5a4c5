"""Whatever stops `play --save`, the file opens, with every step that was acknowledged."""

import errno
import json
import os
import random
import resource
import shutil
import signal
import subprocess
import time
import unittest

from support import GALLOPER, CommandTest, environment, run

GAME = ("quatre-bras", "--seed", "durable", "--set", "turns=6")
ANSWERS = "\npass\npass\n" * 6


def limited_to(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class DurabilityTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.save = self.folder / "game.txt"
        whole = self.folder / "whole.txt"
        self.output("play", *GAME, "--save", whole)
        self.room_for_a_turn = whole.stat().st_size + 500
        self.output("play", whole, "--auto", "both")
        self.whole = self.steps(whole)
        self.script = "".join(f"{step}\n" for step in self.whole)
        self.whole_size = whole.stat().st_size
        whole.unlink()


class InsideMail(DurabilityTest):
    def setUp(self) -> None:
        super().setUp()
        self.output("play", *GAME, "--save", self.save)
        self.text = self.save.read_text("utf-8")

    def test_a_mail_is_never_saved_over(self) -> None:
        mails = [f"Dear Sir,\n{self.text}", f"{self.text}\nДо свидания\n"]
        mails += [f"galloper save 1 is below\n{self.text}", f"{self.text}Yours, a friend\n"]
        other = self.folder / "other.txt"
        for text in mails:
            for encoding in ("utf-8", "utf-16"):
                mail = self.file("mail.txt", text.encode(encoding))
                for options in ([], ["--json"], ["--auto", "both"]):
                    self.refused(1, "--save", "play", mail, *options, typed="next\n")
                self.refused(1, "--force", "play", mail, "--save", mail)
                self.replies(mail, "--save", other, "--force", lines=["next"])
                self.assertEqual(self.steps(other), [*self.steps(self.save), "next"])
                self.assertEqual(mail.read_bytes(), text.encode(encoding))

    def test_a_save_that_was_only_attached_goes_on_in_its_file(self) -> None:
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "windows-1252"):
            text = "\n" + self.text.replace("\n", " \r\n") + "\r\n"
            attached = self.file("attached.txt", text.encode(encoding))
            self.replies(attached, lines=["next"])
            self.assertEqual(self.steps(attached), [*self.steps(self.save), "next"])


class Killed(DurabilityTest):
    def kill_after(self, lines, pause, *options, number=signal.SIGKILL):
        """Gives the whole lines that it had written by then."""
        script = self.file("script.txt", self.script)
        with (
            script.open("rb") as typed,
            subprocess.Popen(
                [GALLOPER, "play", *GAME, *options, "--save", self.save, "--force"],
                stdin=typed,
                stdout=subprocess.PIPE,
                env=environment(),
            ) as game,
        ):
            early = [game.stdout.readline() for _ in range(lines)]
            time.sleep(pause)
            game.send_signal(number)
            return [line.decode() for line in early + list(game.stdout) if line.endswith(b"\n")]

    def kill_points(self, most_lines):
        chance = random.Random(1815)
        return [(chance.randint(1, most_lines), chance.random() / 500) for _ in range(20)]

    def test_a_host_loses_no_step_that_had_a_reply(self):
        for point in self.kill_points(100):
            acknowledged = json.loads(self.kill_after(*point, "--json")[-1])["steps"]
            saved = self.steps(self.save)
            self.assertIn(len(saved), (acknowledged, acknowledged + 1), point)
            self.assertEqual(saved, self.whole[: len(saved)], point)

    def test_a_signal_that_can_be_caught_leaves_no_draft(self):
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            for point in self.kill_points(100)[:7]:
                self.kill_after(*point, "--json", number=number)
                names = sorted(path.name for path in self.folder.iterdir())
                self.assertEqual(names, ["game.txt", "script.txt"], (number, point))

    def test_a_player_loses_nothing_that_he_was_told(self):
        for point in self.kill_points(200):
            told = "".join(self.kill_after(*point, "--auto", "both"))
            # A fast machine may finish before the signal, and say where the save is.
            story = told.partition("plays Allied.\n")[2].partition("The game is in ")[0]
            self.assertEqual(self.output("replay", self.save)[: len(story)], story, point)
            self.output("play", self.save, "--auto", "both")
            self.assertEqual(self.steps(self.save), self.whole, point)


class FullDisk(DurabilityTest):
    def assert_nothing_is_lost(self, output, cause):
        replies = [json.loads(line) for line in output.splitlines()]
        refusal = next(reply for reply in replies if not reply["ok"])
        self.assertEqual(refusal["code"], "system")
        self.assert_names(refusal["error"], "not taken", os.strerror(cause))
        self.assertGreater(refusal["steps"], 0)
        saved = self.steps(self.save)
        self.assertEqual(len(saved), replies[-1]["steps"])
        self.assertEqual(saved[: refusal["steps"]], self.whole[: refusal["steps"]])

    def test_a_quota(self):
        for size in random.Random(1741).sample(range(self.room_for_a_turn, self.whole_size), 3):
            words = ("play", *GAME, "--json", "--save", self.save, "--force")
            output = self.output(*words, typed=self.script, preexec_fn=limited_to(size))
            self.assert_nothing_is_lost(output, errno.EFBIG)
            self.assertEqual(list(self.folder.iterdir()), [self.save])

    def test_a_small_file_system(self):
        private = ["unshare", "--map-root-user", "--mount"]
        mount = ["mount", "-t", "tmpfs", "-o", "size=16k", "none", self.folder]
        if not shutil.which("unshare") or subprocess.run(private + mount, check=False).returncode:
            self.skipTest("mounting is not permitted here")
        if resource.getpagesize() > 4096:
            self.skipTest("one page would hold the whole game")
        # The mount goes with the shell, so the save is copied out before that.
        script = """mkdir disk && mount -t tmpfs -o size=16k none disk &&
                    "$@" --save disk/game.txt && cp -R disk/. ."""
        done = subprocess.run(
            [*private, "sh", "-c", script, "sh", GALLOPER, "play", *GAME, "--json"],
            input=self.script,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=environment(),
            check=True,
        )
        self.assert_nothing_is_lost(done.stdout, errno.ENOSPC)
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["disk", "game.txt"])

    def test_a_player_is_told_only_what_was_saved(self):
        words = ("play", *GAME, "--save", self.save)
        done = run(*words, typed=ANSWERS, preexec_fn=limited_to(self.room_for_a_turn))
        self.assertEqual(done.returncode, 1)
        self.assert_names(done.stderr, "not taken", os.strerror(errno.EFBIG))
        story = self.output("replay", self.save)
        self.assertIn("Turn 1 begins.", story)
        self.assertEqual(done.stdout.count(" begins."), story.count(" begins."))
        self.assertLess(story.count(" begins."), 6)

    def test_no_game_begins_that_cannot_be_saved(self):
        self.file("game.txt", "precious")
        words = ("play", *GAME, "--save", self.save, "--force")
        self.refused(1, os.strerror(errno.EFBIG), *words, preexec_fn=limited_to(100))
        self.assertEqual(self.save.read_text(), "precious")


class Rivals(CommandTest):
    def test_another_file_is_never_replaced_unasked(self):
        other = self.file("other.txt", "precious")
        for options in ([], ["--json"]):
            self.refused(1, "--force", "play", *GAME, *options, "--save", other, typed="yes\n")
        self.assertEqual(other.read_text(), "precious")

    def host(self, *arguments):
        """A game that has given its first reply."""
        game = subprocess.Popen(
            [GALLOPER, "play", *arguments, "--json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment(),
            bufsize=0,
        )
        self.enterContext(game).stdout.readline()
        return game

    def reply(self, game, line):
        game.stdin.write(f"{line}\n".encode())
        return json.loads(game.stdout.readline())

    def test_a_game_stops_saving_over_one_that_took_its_file(self):
        save = self.folder / "game.txt"
        first = self.host(*GAME, "--save", save)
        self.replies(save, lines=["remove merlen"])
        refusal = self.reply(first, "next")
        self.assertEqual((refusal["ok"], refusal["code"]), (False, "system"))
        self.assertIn("changed", refusal["error"])
        self.assertEqual(self.steps(save), ["remove merlen"])

    def test_of_two_steps_at_once_just_the_one_that_is_acknowledged_is_saved(self):
        steps = ("remove merlen", "remove foy")
        for trial in range(40):
            save = self.folder / f"{trial}.txt"
            rivals = [self.host(*GAME, "--save", save), self.host(save)]
            for rival, step in zip(rivals, steps, strict=True):
                rival.stdin.write(f"{step}\n".encode())
            replies = [json.loads(rival.communicate()[0]) for rival in rivals]
            taken = [step for step, reply in zip(steps, replies, strict=True) if reply["ok"]]
            self.assertEqual(len(taken), 1, replies)
            self.assertEqual(self.steps(save), taken)

    def test_a_file_that_was_only_touched_copied_or_removed_is_still_the_games(self):
        save = self.folder / "game.txt"
        game = self.host(*GAME, "--save", save)
        for piece, meddle in {
            "merlen": save.touch,
            "foy": lambda: os.replace(shutil.copy(save, self.folder / "copy"), save),
            "pire": save.unlink,
        }.items():
            meddle()
            self.assertTrue(self.reply(game, f"remove {piece}")["ok"], piece)
        self.assertEqual(len(self.steps(save)), 3)

    def test_a_change_is_seen_though_it_keeps_the_size_and_the_time(self):
        save = self.folder / "game.txt"
        game = self.host(*GAME, "--save", save)
        before, changed = save.stat(), save.read_bytes().replace(b"durable", b"DURABLE")
        save.write_bytes(changed)
        os.utime(save, ns=(before.st_atime_ns, before.st_mtime_ns))
        self.assertFalse(self.reply(game, "next")["ok"])
        self.assertEqual(save.read_bytes(), changed)


if __name__ == "__main__":
    unittest.main()
