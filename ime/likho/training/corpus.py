"""Read a language's folder of the corpus: files named SOURCE[.SPLIT].KIND.EXTENSION[.xz]."""

import lzma
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from io import BufferedIOBase
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, cast

from likho.errors import InputError
from likho.files import read_lines, stream_lines
from likho.model.vocabulary import NUMBER, SENTENCE_START
from likho.scripts import Language
from likho.training.chunks import MAX_LETTERS
from likho.training.spellings import Pair

_ENGLISH_WORD = re.compile(r"[A-Za-z]+(?:['’][A-Za-z]+)*")
_ROMAN_WORD = re.compile(r"[a-z]+")
_BREAK = re.compile(r"(\d[\d.,:]*|[.!?।॥۔؟꯫|])")
# The second word of a rank list has about 1/(2 + this) of the mass, as Mandelbrot's law has it.
RANK_OFFSET = 2.7
# A list of bigram ranks is read as if its last bigram had been seen this often.
LAST_BIGRAM_COUNT = 2.0


class Speech(NamedTuple):
    """How to find the words of a text, and each one's normal form, or "" if it is no word."""

    words: Callable[[str], list[str]]
    clean: Callable[[str], str]

    @classmethod
    def of(cls, language: Language) -> "Speech":
        @cache
        def clean(word: str) -> str:
            return language.checked(word) if len(word) <= MAX_LETTERS else ""

        return cls(language.words, clean)


def _english(word: str) -> str:
    return roman_word(word.replace("'", "").replace("’", ""))


def roman_word(word: str) -> str:
    word = word.lower()
    return word if len(word) <= MAX_LETTERS and _ROMAN_WORD.fullmatch(word) else ""


ENGLISH = Speech(_ENGLISH_WORD.findall, _english)


@dataclass
class WordSource:
    name: str
    kind: str  # "text" and "words" hold counts; the other kinds hold weights of no set scale
    weights: dict[str, float]


@dataclass
class Corpus:
    """What packs are built from. Every word is in its normal form."""

    pairs: dict[str, dict[Pair, float]] = field(default_factory=dict)  # by source
    # Typed sentences, word by word. A token that is no word stands as a pair of empty strings.
    sentences: list[list[Pair]] = field(default_factory=list)
    words: list[WordSource] = field(default_factory=list)
    bigrams: dict[str, dict[Pair, float]] = field(default_factory=dict)  # by source

    def add_text(self, name: str, lines: Iterable[str], speech: Speech) -> None:
        words: Counter[str] = Counter()
        bigrams: Counter[Pair] = Counter()
        # Wikipedia repeats its boilerplate, and a repeated line says nothing new.
        for line in dict.fromkeys(lines):
            pieces = _BREAK.split("." + line)
            for mark, clause in zip(pieces[1::2], pieces[2::2], strict=True):
                run = list(map(speech.clean, speech.words(clause)))
                words.update(run)
                bigrams.update(pairwise([NUMBER if mark[0].isdigit() else SENTENCE_START, *run]))
        del words[""]
        self.words.append(WordSource(name, "text", dict(words)))
        self.bigrams[name] = {pair: count for pair, count in bigrams.items() if all(pair)}


def lines_of(path: Path) -> Iterator[str]:
    """A corpus file's lines, without their ends."""
    if path.suffix != ".xz":
        yield from (line.rstrip("\r\n") for line in read_lines(path))
        return
    try:
        with lzma.open(path) as stream:
            for line in stream_lines(cast(BufferedIOBase, stream), str(path)):
                yield line.rstrip("\r\n")
    except (lzma.LZMAError, EOFError) as error:
        raise InputError(f"{path} is not a whole xz file") from error


def training_files(folder: Path) -> Iterator[tuple[str, str, Path]]:
    """The source, kind and path of each file that is in the `train` split or in none."""
    if not folder.is_dir():
        raise InputError(f"the corpus has no folder {folder}")
    for path in sorted(folder.iterdir()):
        name, *rest = path.name.removesuffix(".xz").split(".")[:-1] or [""]
        if rest and rest[:-1] in ([], ["train"]):
            yield name, rest[-1], path


def _rows(path: Path, cells: int) -> Iterator[tuple[list[str], float]]:
    """Rows of that many words and then a number."""
    for number, line in enumerate(lines_of(path), 1):
        if line:
            *words, value = line.split("\t")
            try:
                if len(words) != cells:
                    raise ValueError
                yield words, float(value)
            except ValueError:
                raise InputError(
                    f"{path}, line {number}: expected {cells} words and a number, between tabs"
                ) from None


def _totals(entries: Iterable[tuple[str, float]], speech: Speech) -> dict[str, float]:
    totals: dict[str, float] = defaultdict(float)
    for word, weight in entries:
        totals[speech.clean(word)] += weight
    totals.pop("", None)
    return dict(totals)


def _pair_totals(
    rows: Iterable[tuple[list[str], float]],
    first: Callable[[str], str],
    second: Callable[[str], str],
) -> dict[Pair, float]:
    totals: dict[Pair, float] = defaultdict(float)
    for (left, right), weight in rows:
        pair = first(left), second(right)
        if all(pair):
            totals[pair] += weight
    return dict(totals)


def read_pairs(path: Path, speech: Speech) -> dict[Pair, float]:
    return _pair_totals(_rows(path, 2), roman_word, speech.clean)


def read_sentences(path: Path, speech: Speech) -> list[list[Pair]]:
    sentences: list[list[Pair]] = [[]]
    for line in lines_of(path):
        if line:
            roman, _, native = line.partition("\t")
            pair = roman_word(roman), speech.clean(native)
            sentences[-1].append(pair if all(pair) else ("", ""))
        else:
            sentences.append([])
    return sentences


def _word_weights(kind: str, path: Path) -> Iterator[tuple[str, float]]:
    if kind in ("words", "logfreq"):
        for (word,), value in _rows(path, 1):
            yield word, value if kind == "words" else 10**value
    else:
        for rank, word in enumerate(lines_of(path), 1):
            yield word, 1 / (rank + RANK_OFFSET) if kind == "ranked" else 1.0


def _bigram_counts(kind: str, path: Path) -> Iterable[tuple[list[str], float]]:
    rows = list(_rows(path, 2))
    if kind == "bigrams":
        return rows
    last = max((rank for _, rank in rows), default=0)
    # The counts of bigrams fall with rank more slowly than those of words do.
    return [(words, LAST_BIGRAM_COUNT * (last / max(rank, 1)) ** 0.75) for words, rank in rows]


def read_corpus(folder: Path, speech: Speech) -> Corpus:
    corpus = Corpus()
    for name, kind, path in training_files(folder):
        if kind == "pairs":
            corpus.pairs[name] = read_pairs(path, speech)
        elif kind == "tokens":
            corpus.sentences += read_sentences(path, speech)
        elif kind == "text":
            corpus.add_text(name, lines_of(path), speech)
        elif kind in ("words", "logfreq", "ranked", "list"):
            corpus.words.append(WordSource(name, kind, _totals(_word_weights(kind, path), speech)))
        elif kind in ("bigrams", "bigram-ranks"):
            corpus.bigrams[name] = _pair_totals(
                _bigram_counts(kind, path), speech.clean, speech.clean
            )
    return corpus
