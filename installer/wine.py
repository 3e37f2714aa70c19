"""A Wine prefix, and a Windows Python to run in it."""

import json
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from installer.licences import Licence
from installer.tools import PIP_INSTALL, BuildError, Word, make_once, run

PYTHON_VERSION = "3.11"
# No offer to fetch Mono or Gecko, no entries in Linux menus, and no debugger to hang on a crash.
_DISABLED = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d"
# Use a ucrtbase.dll that lies beside the program: Wine's lacks functions that NumPy needs.
OWN_C_LIBRARY = {"WINEDLLOVERRIDES": f"{_DISABLED};ucrtbase=n,b"}


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def variables(prefix: Path, python: Path | None = None) -> dict[str, str]:
    """The environment for a prefix; with `python`, for running the Python in that folder."""
    common = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
    if not python:
        return common | {"WINEDLLOVERRIDES": _DISABLED}
    return common | {
        **OWN_C_LIBRARY,
        "WINEPATH": ";".join(map(windows_path, (python, python / "Library" / "bin"))),
        "PYTHONUTF8": "1",
    }


def run_in(
    prefix: Path, *command: Word, python: Path | None = None, cwd: Path | None = None
) -> str:
    """With no display, so that no window of Wine's outlives the command."""
    no_display = {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
    return run("wine", *command, cwd=cwd, env=variables(prefix, python) | no_display)


def make_prefix(prefix: Path) -> None:
    run_in(prefix, "wineboot", "--init")
    run_in(prefix, "winecfg", "-v", "win10")
    run("wineserver", "--wait", env=variables(prefix))


def stop(prefix: Path) -> None:
    """End the processes of this prefix, and no others."""
    with suppress(BuildError):  # none is running
        run("wineserver", "--kill", env=variables(prefix))
    run("wineserver", "--wait", env=variables(prefix))


def fetch_python(folder: Path, pip_python: Path, requirements: Sequence[str]) -> None:
    """conda-forge's Python for Windows, with wheels that this system's pip puts in place."""

    def make() -> None:
        if not shutil.which("micromamba"):
            raise BuildError("install micromamba, which fetches Python for Windows")
        run(
            *("micromamba", "create", "--yes", "--quiet", "--prefix", folder),
            *("--platform", "win-64", "--override-channels", "--channel", "conda-forge"),
            f"python={PYTHON_VERSION}",
        )
        # micromamba unpacks pip here, and Wine would confuse the folder with Lib.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        run(
            *(pip_python, *PIP_INSTALL, "--target", folder / "Lib" / "site-packages"),
            *("--platform", "win_amd64", "--python-version", PYTHON_VERSION),
            *("--only-binary", ":all:", *requirements),
        )

    make_once(folder, [PYTHON_VERSION, *requirements], make)


def licences_of_libraries(python: Path, frozen: Path) -> Iterator[Licence]:
    """Those of the conda packages, Python among them, that gave the frozen program a file."""
    shipped = {path.name.lower() for path in frozen.rglob("*.dll")}
    for record in (python / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if any(Path(file).name.lower() in shipped for file in package["files"]):
            for file in Path(package["extracted_package_dir"], "info", "licenses").glob("*"):
                yield package["name"], file
