"""A private X desktop (Xvfb and openbox) on which tests press real keys with xdotool."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

# Generous, because CI shares its cores; a wait ends as soon as its condition holds.
PATIENCE_SECONDS = 60
POLL_SECONDS = 0.05
HUMAN_DELAY_MS = 30
LIKHO = (sys.executable, "-m", "likho_app")
# These would lead a program to the developer's own session.
_SESSION_VARIABLES = ("DISPLAY", "WAYLAND_", "QT_", "GTK_", "IBUS_", "DBUS_", "XDG_", "XMODIFIERS")

needs_desktop = pytest.mark.skipif(sys.platform != "linux", reason="needs X11")


def wait_until(condition, what="the condition", seconds=PATIENCE_SECONDS):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(POLL_SECONDS)
    return value


class Desktop:
    """Programs started here get `environment`, and end when the desktop closes."""

    def __init__(self, home):
        self.home = home
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(_SESSION_VARIABLES)
        } | {
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # or a toolkit launches a bus and leaves it
            "GSETTINGS_BACKEND": "memory",
            "NO_AT_BRIDGE": "1",
            "GIO_USE_VFS": "local",
        }
        self._processes = []

    def start(self, *command, env=None, **options):
        """Start a program in the background. `env` adds to the desktop's environment."""
        process = subprocess.Popen(
            [str(word) for word in command],
            env=self.environment | (env or {}),
            start_new_session=True,
            **options,
        )
        self._processes.append(process)
        return process

    def run(self, *command, check=True):
        """Run a program to its end and return what it printed."""
        return subprocess.run(
            [str(word) for word in command],
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            check=check,
            timeout=PATIENCE_SECONDS,
        ).stdout.strip()

    def windows(self, title):
        """The visible windows whose title matches a regular expression."""
        # Unchecked: the search also fails when another window closes during it.
        return self.run("xdotool", "search", "--onlyvisible", "--name", title, check=False).split()

    def window(self, title):
        """Wait for a visible window and return its id."""
        return wait_until(lambda: self.windows(title), f"a window called {title!r}")[0]

    def active_window(self):
        return self.run("xdotool", "getactivewindow", check=False)

    def focus(self, title):
        """Wait for a window, give it the keyboard and return its id."""
        window = self.window(title)

        def activated():
            self.run("xdotool", "windowactivate", window, check=False)
            return self.active_window() == window

        wait_until(activated, f"the focus on {title!r}")
        return window

    def type(self, text, delay_ms=HUMAN_DELAY_MS):
        # For "\n" xdotool presses Linefeed, a key that no keyboard has.
        self.run("xdotool", "type", "--delay", delay_ms, "--", text.replace("\n", "\r"))

    def press(self, *keys):
        """Press keys by their X names, such as `ctrl+s` or `Down`."""
        self.run("xdotool", "key", "--delay", HUMAN_DELAY_MS, *keys)

    def click(self, window, x, y, button=1):
        self.run("xdotool", "mousemove", "--window", window, x, y, "click", button)

    def screenshot(self, path):
        self.run("import", "-window", "root", path)

    def close(self):
        for process in reversed(self._processes):
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)
                try:
                    process.wait(5)
                except subprocess.TimeoutExpired:
                    os.killpg(process.pid, signal.SIGKILL)
                    process.wait()


@contextmanager
def open_desktop(size="1280x800"):
    """Start an X server and a window manager, with an empty home folder."""
    # Not under pytest's folder: socket paths are limited to about a hundred bytes.
    desktop = Desktop(Path(tempfile.mkdtemp(prefix="likho-desktop-")))
    try:
        server = desktop.start(
            *("Xvfb", "-displayfd", 1, "-screen", 0, f"{size}x24", "-nolisten", "tcp", "-noreset"),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        with server.stdout:
            desktop.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        ready = desktop.home / "openbox-ready"
        # With an input method set, openbox stops showing windows after ibus-daemon restarts.
        desktop.start(
            *("openbox", "--sm-disable", "--startup", f"touch {ready}"),
            env={"XMODIFIERS": "@im=none"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(ready.exists, "the window manager")
        yield desktop
    finally:
        desktop.close()
        shutil.rmtree(desktop.home, ignore_errors=True)
