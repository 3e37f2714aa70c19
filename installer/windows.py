"""The NSIS installer, built on Windows or, through Wine and mingw-w64, on Linux."""

import os
import shutil
import sys
from functools import partial
from pathlib import Path

from installer import licences, program, wine
from installer.tools import (
    COMPILERS,
    DIST,
    HERE,
    PYINSTALLER,
    ROOT,
    VERSION,
    WORK,
    BuildError,
    announce,
    environment,
    make_once,
    run,
)

_WORK = WORK / "windows"
WINE_PYTHON = _WORK / "python"
# What PyInstaller and tqdm need on Windows alone, which pip on Linux would pass over.
_WINDOWS_ONLY = ("pefile", "pywin32-ctypes", "colorama")
_MINGW = "x86_64-w64-mingw32-gcc"


def build() -> list[Path]:
    makensis = shutil.which("makensis") or shutil.which(
        "makensis", path=os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
    )
    if not makensis:
        raise BuildError("install NSIS, for instance with: winget install NSIS.NSIS")
    os.environ["LIKHO_HOME"] = "home"  # so that trying the program reads nobody's own words
    frozen = _freeze_on_windows() if os.name == "nt" else _freeze_under_wine()
    announce("Packing")
    target = DIST / f"likho-{VERSION}-setup.exe"
    facts = {
        "VERSION": VERSION,
        "FROZEN": frozen,
        "ICON": ROOT / "resources" / "icons" / "likho.ico",
        "OUTPUT": target,
    }
    run(makensis, "-WX", *(f"-D{name}={fact}" for name, fact in facts.items()), HERE / "likho.nsi")
    return [target]


def _freeze_on_windows() -> Path:
    """setuptools finds Microsoft's C compiler by itself."""
    python = environment(_WORK / "tools", [*COMPILERS, PYINSTALLER, *program.requirements("win32")])
    program.assemble(_WORK, python)
    frozen = program.freeze(_WORK, partial(run, python))
    of_packages = licences.of_python_packages(_WORK / "tools" / "Lib" / "site-packages")
    licences.write(frozen, [("Python", Path(sys.base_prefix, "LICENSE.txt")), *of_packages])
    program.check(partial(run, frozen / "likho.exe", cwd=_WORK))
    return frozen


def _freeze_under_wine() -> Path:
    python, prefix = environment(_WORK / "tools", COMPILERS), _WORK / "wine"
    wine.fetch_python(
        WINE_PYTHON, python, [PYINSTALLER, *_WINDOWS_ONLY, *program.requirements("win32")]
    )
    library = f"python{wine.PYTHON_VERSION.replace('.', '')}"
    options = [f"--include-dirs={WINE_PYTHON / 'include'}", f"--libraries={library}"]
    cross_compiler = {
        "CC": _MINGW,
        "CFLAGS": "-DMS_WIN64 -DNDEBUG -fwrapv",
        "LDSHARED": f"{_MINGW} -shared -static-libgcc -s",
        "SETUPTOOLS_EXT_SUFFIX": ".pyd",
    }
    program.assemble(
        _WORK, python, [*options, f"--library-dirs={WINE_PYTHON / 'libs'}"], cross_compiler
    )
    try:
        make_once(prefix, [run("wine", "--version")], partial(wine.make_prefix, prefix))
        in_wine = partial(wine.run_in, prefix)
        frozen = program.freeze(
            _WORK, partial(in_wine, WINE_PYTHON / "python.exe", python=WINE_PYTHON)
        )
        program.check(partial(in_wine, frozen / "likho.exe", cwd=_WORK))
    finally:
        wine.stop(prefix)
    of_packages = licences.of_python_packages(WINE_PYTHON / "Lib" / "site-packages")
    licences.write(frozen, [*wine.licences_of_libraries(WINE_PYTHON, frozen), *of_packages])
    return frozen
