"""Where a build works, and how it runs and fetches its tools."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
WORK = ROOT / "build" / "installer"
VERSION = (
    (ROOT / "ime/likho/__init__.py").read_text("utf-8").split('__version__ = "')[1].split('"')[0]
)

COMPILERS = ("setuptools>=70", "Cython>=3.1")
PYINSTALLER = "pyinstaller>=6.22,<7"
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
# These would let the checkout, or the developer's own packages, into a build.
_UNWANTED_VARIABLES = ("PYTHONPATH", "PYTHONHOME")
_LINES_OF_A_FAILURE = 30

Word = str | Path


class BuildError(Exception):
    """A step failed, for the reason in the message."""


def announce(step: str) -> None:
    print(f"== {step}", flush=True)


def run(*command: Word, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Return what a command printed, which is shown only if it fails. `env` adds variables."""
    inherited = {
        name: value for name, value in os.environ.items() if name not in _UNWANTED_VARIABLES
    }
    result = subprocess.run(
        command,
        cwd=cwd,
        env={**inherited, **(env or {})},
        input="",  # Python under Wine does not start unless its streams are pipes
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        last_lines = (result.stdout + result.stderr).splitlines()[-_LINES_OF_A_FAILURE:]
        raise BuildError("\n".join([f"{' '.join(map(str, command))} failed:", *last_lines]))
    return result.stdout


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def make_once(folder: Path, recipe: Sequence[str], make: Callable[[], object]) -> None:
    """Make a folder of tools, unless an earlier build finished it from the same recipe."""
    stamp, wanted = folder / "recipe.txt", "\n".join([str(folder), *recipe])
    if not stamp.exists() or stamp.read_text("utf-8") != wanted:
        announce(f"Fetching {folder.relative_to(ROOT)}")
        emptied(folder).rmdir()
        make()
        stamp.write_text(wanted, "utf-8")


def environment(folder: Path, requirements: Sequence[str]) -> Path:
    """Return the interpreter of a virtual environment that has these packages."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def make() -> None:
        run(sys.executable, "-m", "venv", folder)
        run(python, *PIP_INSTALL, *requirements)

    make_once(folder, [sys.version, *requirements], make)
    return python
