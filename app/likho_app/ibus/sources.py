"""Add Likho to the desktop's input sources, or say exactly how."""

import ast
import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from likho.scripts import load_language
from likho_app.ibus import bus
from likho_app.ibus.component import engine_name
from likho_app.ibus.tools import output_of

COMPONENT_FILE = Path("/usr/share/ibus/component/likho.xml")
# These keep their own list of input sources, and start IBus themselves.
_GNOME_FAMILY = {"gnome", "unity", "budgie", "pantheon"}


class Outcome(NamedTuple):
    added: bool
    message: str


def desktop_names() -> set[str]:
    return set(os.environ.get("XDG_CURRENT_DESKTOP", "").lower().split(":"))


def is_gnome() -> bool:
    return not _GNOME_FAMILY.isdisjoint(desktop_names())


def _setting() -> tuple[str, str]:
    if is_gnome():
        return "org.gnome.desktop.input-sources", "sources"
    return "org.freedesktop.ibus.general", "preload-engines"


def _source(code: str) -> object:
    return ("ibus", engine_name(code)) if is_gnome() else engine_name(code)


def _read_sources() -> list[object] | None:
    listed = output_of("gsettings", "get", *_setting()) or ""
    try:  # GVariant's text is Python's here, after the type that an empty list starts with
        return list(ast.literal_eval(listed[listed.index("[") :]))
    except (ValueError, SyntaxError):
        return None


def listed_languages(codes: Sequence[str]) -> list[str]:
    """Those of these languages that are among the desktop's input sources."""
    sources = _read_sources() or []
    return [code for code in codes if _source(code) in sources]


def adding_step(codes: Sequence[str]) -> str:
    names = ", ".join(f"“{load_language(code).name} (Likho)”" for code in codes)
    if is_gnome():
        return f"Open Settings > Keyboard > Input Sources, press +, and add {names}."
    return f"Run `ibus-setup`, open Input Method, press Add, and choose {names}."


def installing_step() -> str:
    if COMPONENT_FILE.exists():
        return "Run `ibus restart`, or log out and in again."
    program = [sys.executable] + ([] if getattr(sys, "frozen", False) else ["-m", "likho_app"])
    printing = shlex.join([*program, "ibus", "--xml", shlex.join([*program, "ibus"])])
    return (
        f"Run `{printing} | sudo tee {COMPONENT_FILE}` and then `ibus restart`."
        " Without root, keep `likho ibus` running instead."
    )


def add_input_sources(codes: Sequence[str]) -> Outcome:
    """Append these languages to the user's input sources, keeping those that are there."""
    try:
        with bus.connect() as connection:
            is_installed = bus.installed_engines(connection, list(map(engine_name, codes)))
    except bus.IBusError as error:
        return Outcome(False, f"{error}.")
    if not is_installed:
        return Outcome(False, f"IBus does not list Likho yet. {installing_step()}")
    if (sources := _read_sources()) is not None:
        # An empty list stands for the default keyboard, which must not disappear.
        sources = sources or [("xkb", "us") if is_gnome() else "xkb:us::eng"]
        sources += [_source(code) for code in codes if _source(code) not in sources]
        output_of("gsettings", "set", *_setting(), repr(sources))
    if listed_languages(codes) != list(codes):  # gsettings also succeeds when it saves nothing
        return Outcome(False, adding_step(codes))
    return Outcome(True, "Likho is among your input sources. Press Super+Space to switch to it.")
