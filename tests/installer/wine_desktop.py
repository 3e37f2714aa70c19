"""A new Wine prefix on a private desktop, with Notepad and a form to type into."""

import json
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from installer import wine
from installer.windows import WINE_PYTHON
from tests.desktop import open_desktop, wait_until

# Each window's title and class.
NOTEPAD, FORM = ("Notepad", "Notepad"), ("Likho check", "#32770")
# Unpacking the whole program, on a slow and busy machine.
INSTALL_SECONDS = 600
# Python under Wine does not start unless its streams are pipes.
_PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


class WineDesktop:
    def __init__(self, desktop, prefix):
        self.desktop = desktop
        self.drive = prefix / "drive_c"
        desktop.environment |= wine.variables(prefix)
        desktop.environment.pop("LIKHO_HOME", None)
        self._probe = desktop.start(
            *("wine", WINE_PYTHON / "python.exe", Path(__file__).with_name("probe.py")),
            env=wine.variables(prefix, WINE_PYTHON),
            text=True,
            **_PIPES,
        )
        self.ask(
            "set_registry", r"Software\Microsoft\Notepad", "lfFaceName", "Noto Sans Devanagari"
        )
        self.start("notepad")

    def ask(self, *question):
        print(json.dumps(question), file=self._probe.stdin, flush=True)
        return json.loads(self._probe.stdout.readline())

    def start(self, *command, env=None):
        return self.desktop.start("wine", *command, env=env, **_PIPES)

    def install(self, program):
        """Wait on the process: what it starts keeps its pipes open."""
        assert self.start(program, "/S").wait(INSTALL_SECONDS) == 0

    def output(self, *command, stdin="", env=None):
        process = self.start(*command, env=env)
        output, errors = process.communicate(stdin.encode(), INSTALL_SECONDS)
        assert process.returncode == 0, errors.decode()
        return output.decode()

    def focus(self, window):
        """Give a window the keyboard, in X's view and in Wine's."""

        def is_in_front():
            self.desktop.focus(window[0])
            return window[0] in self.ask("foreground")

        wait_until(is_in_front, f"Wine's focus on {window[0]}")

    def clear(self):
        for _, window_class in (NOTEPAD, FORM):
            self.ask("clear", window_class)

    def expect(self, window, *texts):
        with suppress(TimeoutError):
            wait_until(lambda: self.ask("texts", window[1]) == list(texts))
        found = self.ask("texts", window[1])
        assert found == list(texts), f"{window[0]} has {found}"

    def wait_for_likho(self):
        """Type a word into Notepad, again and again until it comes out converted."""

        def converts():
            self.clear()
            self.focus(NOTEPAD)
            self.desktop.type("hai ")
            with suppress(TimeoutError):  # one of Likho's windows may have taken the focus
                wait_until(lambda: self.ask("texts", NOTEPAD[1])[0].endswith(" "), seconds=10)
            return self.ask("texts", NOTEPAD[1]) == ["है "]

        # Twice, because under Wine a new tray icon takes the focus, and may do so late.
        wait_until(lambda: converts() and converts(), "Likho to convert", INSTALL_SECONDS)


@contextmanager
def open_wine_desktop():
    with open_desktop() as desktop:
        prefix = desktop.home / "wine"
        try:
            wine.make_prefix(prefix)
            yield WineDesktop(desktop, prefix)
        finally:
            wine.stop(prefix)
