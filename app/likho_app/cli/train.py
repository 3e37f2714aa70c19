"""`likho train`: make a pack from a corpus or from your own files, or remake every pack."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from time import monotonic

from likho.errors import InputError
from likho.scripts import language_codes

# The matrices are too small to gain from threads, and the same bytes must come out on any number
# of cores. This has to be set before NumPy is imported, which is why the imports below are late.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}
# Each takes up to 2 GB.
MAX_JOBS = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("-l", "--language", metavar="CODE", help="such as hi")
    which.add_argument("--all", action="store_true", help="every pack that Likho ships")
    parser.add_argument(
        "--corpus", type=Path, metavar="FOLDER", help="holds a folder for each language"
    )
    files = partial(parser.add_argument, type=Path, action="append", default=[], metavar="FILE")
    files("--pairs", help="your own rows of a Roman spelling, a word and perhaps a count")
    files("--text", help="your own native text, for its words and their order")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, help="the pack; with --all, a folder"
    )


class _Progress:
    def __init__(self, name: str) -> None:
        self._name = name
        self._start = monotonic()

    def __call__(self, stage: str) -> None:
        print(f"{self._name}: {monotonic() - self._start:4.0f} s  {stage}", file=sys.stderr)


def _train(code: str, output: Path, arguments: argparse.Namespace) -> None:
    from likho.training.build import build_language

    progress = _Progress(code)
    build_language(code, output, arguments.corpus, progress, arguments.pairs, arguments.text)
    progress(f"wrote {output} ({output.stat().st_size / 1e6:.2f} MB)")


def _train_all(arguments: argparse.Namespace) -> None:
    from likho.training.bridges import train_bridges
    from likho.training.build import ENGLISH_CODE, build_english, pack_in
    from likho.training.labels import train_labels

    if not arguments.corpus or arguments.pairs or arguments.text:
        raise InputError("--all takes --corpus, and neither --pairs nor --text")
    folder: Path = arguments.output
    folder.mkdir(parents=True, exist_ok=True)
    build_english(arguments.corpus, pack_in(folder, ENGLISH_CODE))
    codes = language_codes()
    pool = ProcessPoolExecutor(min(os.cpu_count() or 1, MAX_JOBS), get_context("spawn"))
    try:
        packs = [pack_in(folder, code) for code in codes]
        list(pool.map(partial(_train, arguments=arguments), codes, packs))
    finally:
        pool.shutdown(cancel_futures=True)
    train_bridges(arguments.corpus, folder, _Progress("bridges"))
    train_labels(arguments.corpus, folder, _Progress("labels"))


def run(arguments: argparse.Namespace) -> int:
    os.environ.update(_ONE_THREAD)
    if arguments.all:
        _train_all(arguments)
    elif arguments.corpus or arguments.pairs:
        _train(arguments.language, arguments.output, arguments)
    else:
        raise InputError("there is nothing to train on: give --corpus or --pairs")
    return 0
