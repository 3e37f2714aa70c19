"""From the checkout to a frozen folder: the steps that both systems share.

All happens in a copy under build/, so the checkout's own compiled modules are neither used nor
touched.
"""

import configparser
import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from installer.tools import HERE, ROOT, BuildError, announce, emptied, run

_SOURCES = ("ime", "app", "resources")
_BUILD_FILES = ("setup.py", "setup.cfg", "pyproject.toml", "README.md", "LICENSE", "NOTICE.md")
_LEFT_OUT = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "*.egg-info", ".*")


def requirements(platform: str) -> list[str]:
    """Those of setup.cfg, without markers: pip would judge them by the system that it runs on."""
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", "utf-8")
    lines = (line.partition(";") for line in setup["options"]["install_requires"].splitlines())
    here = f'sys_platform == "{platform}"'
    return [name.strip() for name, _, marker in lines if name and marker.strip() in ("", here)]


def assemble(
    work: Path, python: Path, options: Sequence[str] = (), env: Mapping[str, str] | None = None
) -> Path:
    """Return a folder with Likho's three packages, compiled. `options` go to `build_ext`."""
    for language in (ROOT / "resources" / "languages").glob("*.toml"):
        if not (ROOT / "resources" / "packs" / f"{language.stem}.likho").exists():
            raise BuildError(f"there is no pack for {language.stem}")
    announce("Compiling")
    source, modules = work / "source", work / "modules"
    for name in _SOURCES:  # their times are kept, so only what has changed is compiled again
        shutil.copytree(ROOT / name, emptied(source / name), ignore=_LEFT_OUT, dirs_exist_ok=True)
    for name in _BUILD_FILES:
        shutil.copy2(ROOT / name, source)
    packages = emptied(work / "packages")
    run(python, "setup.py", "build_py", "--build-lib", packages, cwd=source)
    run(python, "setup.py", "build_ext", "--build-lib", modules, *options, cwd=source, env=env)
    for types in (source / "ime").rglob("*.pxd"):
        module = types.relative_to(source / "ime")
        builds = (modules / module.parent).glob(f"{module.stem}.*")  # one for each Python used
        compiled = max(builds, key=os.path.getmtime, default=None)
        # setup.py goes on after a failure, which suits a checkout but not an installer.
        if not compiled or compiled.stat().st_mtime < types.with_suffix(".py").stat().st_mtime - 1:
            raise BuildError(f"{module.with_suffix('.py')} did not compile")
        shutil.copy2(compiled, packages / module.parent)
    return packages


def freeze(work: Path, run_python: Callable[..., str]) -> Path:
    """Return the frozen folder. Paths are relative, so that they mean the same under Wine."""
    announce("Freezing")
    shutil.copytree(HERE / "frozen", work / "frozen", ignore=_LEFT_OUT, dirs_exist_ok=True)
    run_python(
        *("-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"),
        *("--workpath", "pyinstaller", "--distpath", ".", "frozen/likho.spec"),
        cwd=work,
    )
    return work / "likho"


def check(run_likho: Callable[..., str]) -> None:
    """Refuse a frozen program that would be slow, or cannot find its packs."""
    if "(compiled)" not in run_likho("--version"):
        raise BuildError("the frozen program does not use the compiled decoder")
    if "नमस्ते" not in run_likho("suggest", "-l", "hi", "namaste"):
        raise BuildError("the frozen program does not suggest")
