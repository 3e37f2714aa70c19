"""The Debian package, and the portable archive of the same files."""

import gzip
import os
import re
import shutil
import sysconfig
from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path
from string import Template

from installer import licences, program
from installer.tools import (
    COMPILERS,
    DIST,
    HERE,
    PYINSTALLER,
    ROOT,
    VERSION,
    WORK,
    announce,
    emptied,
    environment,
    run,
)

# Most of the bytes are packs, which are compressed already. Higher levels take three times as long
# and save little.
XZ_LEVEL = 3
# These come with debugging symbols. Stripping breaks some other libraries, NumPy's among them.
_UNSTRIPPED = ("libpython*", "lib-dynload/*.so", "zstandard/*.so")
# Qt's wheel is made for systems older than Debian 12, whose versions would shut out Ubuntu 22.04.
_NEEDLESS_VERSION = re.compile(r"\b(libx11-xcb1|libzstd1) \(.*?\)")
_WORK = WORK / "linux"
_DEBIAN = HERE / "debian"
_ICONS = ROOT / "resources" / "icons"


def build() -> list[Path]:
    tools = (*COMPILERS, PYINSTALLER, "argparse-manpage>=4.6")
    python = environment(_WORK / "python", [*tools, *program.requirements("linux")])
    packages = program.assemble(_WORK, python)
    frozen = program.freeze(_WORK, partial(run, python))
    run("strip", "--strip-unneeded", *(file for name in _UNSTRIPPED for file in frozen.rglob(name)))
    licences.write(frozen, _licences(frozen))
    program.check(partial(run, frozen / "likho", env={"LIKHO_HOME": str(_WORK / "home")}))
    manual = run(python, "-m", "installer.manual", cwd=ROOT, env={"PYTHONPATH": str(packages)})
    announce("Packing")
    return [_package(frozen, manual), _archive(frozen)]


def _licences(frozen: Path) -> Iterator[licences.Licence]:
    yield "Python", Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    yield from licences.of_python_packages(next(_WORK.glob("python/lib/*/site-packages")))
    for library in (frozen / "_internal").glob("lib*"):
        if not library.is_symlink() and not library.name.startswith("libpython"):
            owner = run("dpkg-query", "--search", f"*/{library.name}").partition(":")[0]
            yield owner, Path("/usr/share/doc", owner, "copyright")


def _package(frozen: Path, manual: str) -> Path:
    root = emptied(_WORK / "debian" / "likho")
    shutil.copytree(frozen, root / "usr/lib/likho", symlinks=True)
    facts = {"version": VERSION, "date": date.today().isoformat()}
    shared = {
        "ibus/component/likho.xml": run(frozen / "likho", "ibus", "--xml").encode(),
        "applications/likho.desktop": (_DEBIAN / "likho.desktop").read_bytes(),
        "metainfo/org.likho.Likho.metainfo.xml": _filled("metainfo.xml", facts),
        "icons/hicolor/scalable/apps/likho.svg": (_ICONS / "likho.svg").read_bytes(),
        "icons/hicolor/256x256/apps/likho.png": (_ICONS / "likho.png").read_bytes(),
        "man/man1/likho.1.gz": gzip.compress(manual.encode(), mtime=0),
        "doc/likho/copyright": (_DEBIAN / "copyright").read_bytes(),
    }
    for name, content in shared.items():
        path = root / "usr/share" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    emptied(root / "usr/bin").joinpath("likho").symlink_to("../lib/likho/likho")
    facts |= {
        "architecture": run("dpkg", "--print-architecture").strip(),
        "kilobytes": run("du", "--summarize", "--apparent-size", "-k", root).split()[0],
    }
    control = emptied(root / "DEBIAN") / "control"
    control.write_bytes(_filled("control", facts | {"libraries": _libraries(root)}))
    shutil.copy(_DEBIAN / "postinst", control.parent)
    run("chmod", "--recursive", "u+w,go-w,a+rX", root)  # whatever the builder's umask
    target = DIST / f"likho_{VERSION}_{facts['architecture']}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{XZ_LEVEL}", "--build", root, target)
    return target


def _libraries(root: Path) -> str:
    """The packages that the frozen files link to. dpkg-shlibdeps expects a source tree."""
    (root.parent / "control").write_text("Source: likho\n\nPackage: likho\nArchitecture: any\n")
    program_folder = root / "usr/lib/likho"
    libraries = [path for path in program_folder.rglob("*.so*") if not path.is_symlink()]
    folders = {f"-l{library.parent}" for library in libraries}
    listing = run(
        *("dpkg-shlibdeps", "-O", "--ignore-missing-info", *folders),
        *(program_folder / "likho", *libraries),
        cwd=_WORK,
    )
    return _NEEDLESS_VERSION.sub(r"\1", listing.strip().partition("=")[2])


def _archive(frozen: Path) -> Path:
    target = DIST / f"likho-{VERSION}-linux-{os.uname().machine}.tar.xz"
    run(
        *("tar", "--create", "--xz", "--file", target, "--directory", frozen.parent),
        *("--owner=0", "--group=0", "--mode=go-w,a+rX", frozen.name),
        env={"XZ_OPT": f"-{XZ_LEVEL} --threads=0"},
    )
    return target


def _filled(name: str, facts: dict[str, str]) -> bytes:
    return Template((_DEBIAN / name).read_text("utf-8")).substitute(facts).encode()
