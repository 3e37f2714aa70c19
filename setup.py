"""The part of the build that setup.cfg cannot state: finding packages and compiling hot loops."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

# A module is compiled when a .pxd file beside it gives its C types. The annotations in the
# .py file are for mypy alone.
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}
# Fused multiply-add would round differently from the interpreter, and change close rankings.
GCC_FLAGS = ["-O3", "-g0", "-ffp-contract=off"]


def hot_loops() -> list[Extension]:
    extensions: list[Extension] = cythonize(
        [
            Extension(
                ".".join(types.relative_to("ime").with_suffix("").parts),
                [types.with_suffix(".py").as_posix()],
                extra_compile_args=[] if os.name == "nt" else GCC_FLAGS,
            )
            for types in sorted(Path("ime").rglob("*.pxd"))
        ],
        build_dir="build/cython",
        include_path=["ime"],
        compiler_directives=DIRECTIVES,
    )
    for extension in extensions:
        extension.optional = True  # with no C compiler, the .py files run as they are
    return extensions


setup(
    packages=[*find_packages("ime"), *find_packages("app"), "likho_resources"],
    ext_modules=hot_loops(),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
