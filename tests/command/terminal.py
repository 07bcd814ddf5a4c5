"""Runs galloper on a pseudo-terminal, and types at it as a player would."""

import errno
import fcntl
import os
import re
import select
import struct
import subprocess
import termios

from support import GALLOPER, CommandTest, environment

PATIENCE = 120
STYLE = re.compile(r"\x1b\[\d+m")
PROMPT = re.compile(rb"\n[^\n]*> $")
UP, TAB, BACKSPACE, CTRL_A, CTRL_C, CTRL_D = "\x1b[A", "\t", "\x7f", "\x01", "\x03", "\x04"


class Terminal:
    """`raw` holds every byte that the command has written."""

    def __init__(self, arguments, folder, columns, env):
        self.keyboard, screen = os.openpty()
        fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        # HOME is the test's folder, so that nobody's .editrc binds the keys differently.
        settings = {"TERM": "xterm", "LC_ALL": "C.UTF-8", "HOME": str(folder), "EDITRC": "", **env}
        self.process = subprocess.Popen(
            [GALLOPER, *map(str, arguments)],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            cwd=folder,
            env=environment(**settings),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(screen)
        self.raw = b"\n"
        self.opening = self.read_from(0)

    def read_more(self):
        """False once the command has closed the terminal."""
        if not select.select([self.keyboard], [], [], PATIENCE)[0]:
            raise AssertionError(f"nothing came after {self.raw[-500:]!r}")
        try:
            more = os.read(self.keyboard, 65536)
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            more = b""
        self.raw += more
        return bool(more)

    def is_editing(self):
        return not termios.tcgetattr(self.keyboard)[3] & termios.ICANON

    def read_from(self, start):
        """The text up to the next prompt, or to the end, without its colours."""
        while not PROMPT.search(self.raw, start):
            if not self.read_more():
                break
        else:
            # libedit prompts before it takes over the keys, and until then the kernel would.
            while not self.is_editing() and self.process.poll() is None:
                os.sched_yield()
        return STYLE.sub("", self.raw[start:].decode()).replace("\r\n", "\n")

    def press(self, keys):
        start = len(self.raw)
        os.write(self.keyboard, keys.encode())
        return self.read_from(start)

    def type(self, *lines):
        """Answers one prompt with each line, and gives all that followed."""
        return "".join(self.press(line + "\r") for line in lines)

    def status(self):
        while self.read_more():
            pass
        return self.process.wait(PATIENCE)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)


class TerminalTest(CommandTest):
    def terminal(self, *arguments, columns=200, **env):
        terminal = Terminal(arguments, self.folder, columns, env)
        self.addCleanup(terminal.close)
        return terminal
