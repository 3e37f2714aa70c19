"""The licences of Likho and of all that is frozen with it."""

import re
import shutil
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

from installer.tools import ROOT, emptied

_LICENCE_FILE = re.compile("LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
# They build the program and are no part of it. PyInstaller's loader is, so its licence stays.
_TOOLS = {"pip", "setuptools", "wheel", "cython", "argparse-manpage", "altgraph", "pefile"}

Licence = tuple[str, Path]  # whose it is, and the file


def of_python_packages(site_packages: Path) -> Iterator[Licence]:
    for package in distributions(path=[str(site_packages)]):
        if package.name.lower() in _TOOLS:
            continue
        for file in package.files or ():
            if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(file.name):
                yield package.name, site_packages / file


def write(program: Path, licences: Iterable[Licence]) -> None:
    shutil.copy(ROOT / "LICENSE", program / "LICENSE.txt")
    shutil.copy(ROOT / "NOTICE.md", program / "NOTICE.txt")
    folder = emptied(program / "licences")
    for owner, file in licences:
        with (folder / f"{owner}.txt").open("ab") as joined:
            joined.write(file.read_bytes() + b"\n\n")
