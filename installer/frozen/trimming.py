"""What stays out of the frozen program, so that all 21 languages fit in 120 MB."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePath

# PyInstaller's form: the name in the frozen folder, the source (or a link's target), and the kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = (
    *("sklearn", "scipy", "Cython", "cython", "setuptools", "pytest", "PyInstaller"),
    *("numpy.f2py", "numpy.testing", "numpy.distutils", "zstandard._cffi", "cffi"),
    *("tkinter", "unittest", "pydoc", "doctest", "pdb", "readline", "curses", "xmlrpc"),
    *("ssl", "_ssl", "_hashlib"),  # Likho opens no connection, and hashlib has its own SHA-256
    *("PyQt6.QtNetwork", "PyQt6.QtDBus", "PyQt6.uic"),
)
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(windows|xcb|wayland-generic|offscreen)\."
    r"|platforminputcontexts/lib(ibus|compose)"
    r"|platformthemes/libqxdgdesktopportal"  # for the desktop's own file dialogs and dark mode
    r"|wayland-(shell-integration/libxdg-shell|decoration-client/libbradient)"
)
# The system's libraries come from the system, except these, which many desktops lack or name
# differently.
_CARRIED_ON_LINUX = re.compile(
    r"lib(python|sqlite3|ffi|bz2|xcb-(cursor|icccm|image|keysyms|render-util|util))"
)
_PART_OF_WINDOWS = re.compile(r"api-ms-win-|ucrtbase", re.IGNORECASE)


def libraries(entries: Sequence[Entry], imports: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Keep Python, its modules, the Qt plug-ins in use, and what those link to."""
    offered = [entry for entry in entries if not _is_the_systems(entry)]
    kept = [entry for entry in offered if _is_loaded_by_name(entry)]
    for _, source, _ in kept:  # which grows as it is read
        linked = {PurePath(name).name.lower() for name in imports(source)}
        kept += [entry for entry in offered if _file(entry) in linked and entry not in kept]
    return kept


def data(entries: Sequence[Entry], kept_libraries: Sequence[Entry]) -> list[Entry]:
    """Drop Qt's translations, and links to libraries that were dropped."""
    targets = set(map(_file, kept_libraries))
    return [
        entry
        for entry in entries
        if "translations" not in PurePath(entry[0]).parts
        and (entry[2] != "SYMLINK" or _file(entry) in targets)
    ]


def _file(entry: Entry) -> str:
    return PurePath(entry[0]).name.lower()


def _is_the_systems(entry: Entry) -> bool:
    name, source, kind = entry
    if kind == "BINARY" and source.startswith(("/lib/", "/usr/lib/")):
        return not _CARRIED_ON_LINUX.match(name)
    return bool(_PART_OF_WINDOWS.match(_file(entry)))


def _is_loaded_by_name(entry: Entry) -> bool:
    name, _, kind = entry
    is_python = _file(entry).startswith(("libpython3", "python3"))
    return kind == "EXTENSION" or is_python or bool(_QT_PLUGINS.search(PurePath(name).as_posix()))
