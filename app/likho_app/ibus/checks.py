"""What a Linux desktop needs before Likho can type in its applications."""

import os
import shutil
from collections.abc import Iterator

from likho.scripts import load_language
from likho_app.doctor import Finding
from likho_app.ibus import bus, sources
from likho_app.ibus.client import is_ibus_1_5_27
from likho_app.ibus.component import engine_name
from likho_app.ibus.tools import output_of

_VARIABLES = {"GTK_IM_MODULE": "ibus", "QT_IM_MODULE": "ibus", "XMODIFIERS": "@im=ibus"}
_THEN_LOG_IN = "to ~/.profile, then log out and in again."


def _is_wayland() -> bool:
    return bool(os.environ.get("WAYLAND_DISPLAY"))


def check_session() -> Iterator[Finding]:
    if not _is_wayland():
        if os.environ.get("DISPLAY"):
            yield Finding("Session", "X11")
        else:
            yield Finding("Session", "no X11 or Wayland display", "Run this on your desktop.")
    elif sources.is_gnome():
        yield Finding("Session", "Wayland, on a desktop that has IBus built in")
    else:
        remedy = (
            "In System Settings > Virtual Keyboard, choose IBus Wayland."
            if _is_kde()
            else "Use an X11 session for any application that does not respond."
        )
        yield Finding("Session", "Wayland, where some applications miss IBus", remedy, False)


def check_variables() -> Iterator[Finding]:
    for name, wanted in _VARIABLES.items():
        value = os.environ.get(name, "")
        # GNOME tells GTK itself, and on Wayland the compositor relays for both toolkits.
        may_be_unset = (name == "GTK_IM_MODULE" and sources.is_gnome()) or (
            name != "XMODIFIERS" and _is_wayland() and (sources.is_gnome() or _is_kde())
        )
        if value == wanted or (may_be_unset and value in ("", "wayland")):
            yield Finding(name, value or "not needed here")
        else:
            yield Finding(name, value or "not set", f"Add `export {name}={wanted}` {_THEN_LOG_IN}")
    if os.environ.get("IBUS_ENABLE_SYNC_MODE") == "1" and is_ibus_1_5_27():
        state = "1, with which IBus 1.5.27 doubles the word before an Enter in GTK 4"
        yield Finding("IBUS_ENABLE_SYNC_MODE", state, "Unset it, then log out and in again.")


def _is_kde() -> bool:
    return "kde" in sources.desktop_names()


def check_ibus(code: str, codes: list[str]) -> Iterator[Finding]:
    """`code` is the current language, and `codes` all that the user may want."""
    if not shutil.which("ibus-daemon"):
        remedy = "Install it: `sudo apt install ibus ibus-gtk3 ibus-gtk4`, or the like."
        yield Finding("IBus", "not installed", remedy)
        return
    try:
        with bus.connect() as connection:
            is_installed = bus.installed_engines(connection, [engine_name(code)])
            is_registered = engine_name(code) in bus.registered_engines(connection)
    except bus.IBusError:
        remedy = "Start it with `ibus-daemon -drx`. `im-config -n ibus` starts it at each login."
        yield Finding("IBus", "ibus-daemon is not running", remedy)
        return
    yield Finding("IBus", "ibus-daemon is running")
    if is_installed:
        yield Finding("Engines", "installed")
        if listed := sources.listed_languages(codes):
            yield Finding("Input sources", " ".join(listed))
        else:
            yield Finding("Input sources", "Likho is not among them", sources.adding_step([code]))
    elif is_registered:
        yield Finding("Engines", f"started by hand; `ibus engine {engine_name(code)}` selects one")
    else:
        yield Finding("Engines", "not registered with IBus", sources.installing_step())


def check_fonts(codes: list[str]) -> Iterator[Finding]:
    missing = []
    for language in map(load_language, codes):
        letters = " ".join(f"{ord(letter):x}" for letter in set(language.native_name))
        if not output_of("fc-list", f":charset={letters}", "family"):
            missing.append(language.name)
    if missing:
        remedy = "Install the Noto fonts: `sudo apt install fonts-noto-core`, or the like."
        yield Finding("Fonts", f"none found for {', '.join(missing)}", remedy)
    else:
        yield Finding("Fonts", "every language has one")
