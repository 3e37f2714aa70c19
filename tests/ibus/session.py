"""A private desktop with a real ibus-daemon, Likho's engines, and forms to type into."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path

from tests.desktop import LIKHO, open_desktop, wait_until

FORMS = Path(__file__).with_name("forms")
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
ROW_PIXELS = 100
PAGE, FIRST, SECOND, PASSWORD = range(4)


class Session:
    def __init__(self, desktop):
        self.desktop = desktop
        self.likho_home = desktop.home / "likho"
        self.log = desktop.home / "engine.log"
        bus = desktop.home / "session-bus"
        desktop.environment |= {
            "LIKHO_HOME": str(self.likho_home),
            "GTK_IM_MODULE": "ibus",
            "QT_IM_MODULE": "ibus",
            "XMODIFIERS": "@im=ibus",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={bus}",
            "GSK_RENDERER": "cairo",
        }
        # With no service folders, this bus starts no portal or other helper.
        config = desktop.home / "bus.conf"
        config.write_text(
            f"<busconfig><listen>unix:path={bus}</listen><policy context='default'>"
            "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/>"
            "</policy></busconfig>"
        )
        desktop.start("dbus-daemon", "--nofork", f"--config-file={config}", **QUIET)
        wait_until(bus.exists, "the session bus")

    def start_daemon(self, *, panel=False, env=None):
        self.daemon = self.desktop.start(
            *("ibus-daemon", "--xim", "--cache=none", "--emoji-extension=disable"),
            "--config=/usr/libexec/ibus-memconf",
            f"--panel={'default' if panel else 'disable'}",
            env=env,
            **QUIET,
        )
        wait_until(lambda: self.desktop.run("ibus", "list-engine", check=False), "ibus-daemon")
        if panel:
            wait_until(lambda: self.engine, "the panel to select an engine")

    @property
    def address(self):
        return self.desktop.run("ibus", "address")

    def start_engines(self):
        with self.log.open("a") as log:
            self.engines = self.desktop.start(*LIKHO, "ibus", stdout=log, stderr=log)
        wait_until(lambda: self.engine.startswith("likho-"), "Likho's engine")

    @property
    def engine(self):
        return self.desktop.run("ibus", "engine", check=False)

    def select(self, name):
        self.desktop.run("ibus", "engine", name, check=False)  # it also fails over setxkbmap
        wait_until(lambda: self.engine == name, name)

    def has_written(self, text):
        files = [self.log, *self.likho_home.glob("*")]
        return any(text.encode() in file.read_bytes() for file in files)

    def command(self, toolkit):
        if toolkit == "qt":
            return sys.executable, FORMS / "qt.py"
        if toolkit != "chromium":
            return "/usr/bin/python3", FORMS / "gtk.py", f"{toolkit[-1]}.0"
        return (
            *("chromium", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
            *("--disable-background-networking", "--disable-component-update", "--test-type"),
            *("--password-store=basic", "--window-size=500,500", "--ozone-platform=x11"),
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            f"--user-data-dir={self.desktop.home / 'chromium'}",
            f"--app={(FORMS / 'page.html').as_uri()}",
        )

    @contextmanager
    def form(self, toolkit, **env):
        process = self.desktop.start(*self.command(toolkit), env=env, **QUIET)
        try:
            yield Form(self.desktop, toolkit)
        finally:
            process.terminate()
            process.wait()
            wait_until(lambda: not self.desktop.windows("^form"), "the form to close")


class Form:
    """A page of text, two entries and a password field, each ROW_PIXELS high.

    `state` has their `texts`, the focused `row`, and the page's `preedit` and `caret`.
    """

    def __init__(self, desktop, toolkit):
        self.desktop, self.toolkit = desktop, toolkit
        self._columns = cycle((300, 350, 400, 450))  # or quick clicks would be double clicks
        self.window = desktop.focus("^form.*texts")
        self.enter(PAGE)

        def converts():  # a client connects to IBus some time after its window shows
            desktop.type("naam ")
            text = wait_until(lambda: self.texts[PAGE].endswith(" ") and self.texts[PAGE])
            self.wipe()
            return text == "नाम "

        wait_until(converts, "the form to use IBus")

    @property
    def texts(self):
        return self.state["texts"]

    @property
    def state(self):
        title = self.desktop.run("xdotool", "getwindowname", self.window)
        return json.loads(title.removeprefix("form"))

    def enter(self, row):
        self.desktop.click(self.window, next(self._columns), ROW_PIXELS * row + 60)
        self.reach(row=row, preedit="")

    def wipe(self, row=PAGE):
        wait_until(lambda: self.desktop.press("ctrl+a", "BackSpace") or not self.texts[row])

    def reach(self, **state):
        wait_until(lambda: state.items() <= self.state.items(), state)

    def expect(self, row, text):
        with suppress(TimeoutError):
            wait_until(lambda: self.texts[row] == text)
        assert self.texts[row] == text, self.texts


@contextmanager
def open_session():
    with open_desktop() as desktop:
        yield Session(desktop)
