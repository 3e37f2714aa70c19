"""`likho evaluate`: score a pack on files of word pairs or of sentences."""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path

from likho.errors import InputError
from likho.model.pack import shipped_pack
from likho.scripts import load_language
from likho.suggest.engine import Engine
from likho.suggest.transliterator import Transliterator
from likho.text.from_roman import FromRoman
from likho.training import evaluation
from likho.training.perplexity import perplexities
from likho.training.spellings import Pair

SHOWN_CONFUSIONS = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-l", "--language", required=True, metavar="CODE", help="such as hi")
    parser.add_argument("--pack", type=Path, metavar="FILE", help="instead of the shipped pack")
    parser.add_argument(
        "--corpus", type=Path, metavar="FOLDER", help="score the language's dev files there"
    )
    files = partial(parser.add_argument, type=Path, action="append", default=[], metavar="FILE")
    files("--pairs", help="rows of a Roman spelling and the word that it means")
    files("--sentences", help="lines of a Roman sentence, a tab and the native sentence")
    parser.add_argument("--half", choices=evaluation.HALVES, help="score only that half of a file")


def _confusions(confusions: Counter[Pair]) -> str:
    commonest = confusions.most_common(SHOWN_CONFUSIONS)
    listed = [
        f"{wanted or '∅'} as {found or '∅'} ({count})" for (wanted, found), count in commonest
    ]
    return ", ".join(listed) or "none"


def _show(path: Path, figures: dict[str, str]) -> None:
    print(path.name)
    for name, figure in figures.items():
        print(f"  {name:28}{figure}")


def _word_figures(engine: Engine, pairs: list[Pair]) -> dict[str, str]:
    scores = evaluation.score_words(pairs, engine.suggest)
    figures = {
        "pairs": f"{scores.words:,}",
        "top-1": f"{scores.top1:.1%}",
        "top-5": f"{scores.top5:.1%}",
        "mean reciprocal rank": f"{scores.reciprocal_rank:.3f}",
        "mean edit distance": f"{scores.edit_distance:.3f}",
        "commonest confusions": _confusions(scores.confusions),
    }
    for unit, (graphemic, phonemic) in perplexities(pairs, engine.language).items():
        figures[f"perplexity over {unit}"] = f"graphemic {graphemic:.2f}, phonemic {phonemic:.2f}"
    return figures


def _sentence_figures(engine: Engine, sentences: list[Pair]) -> dict[str, str]:
    converter = FromRoman(engine, keep_english=False)
    scores = evaluation.score_sentences(sentences, converter.convert, engine.language)
    return {
        "words": f"{scores.words:,}",
        "word error": f"{scores.word_error:.1%}",
        "commonest confusions": _confusions(scores.confusions),
    }


def _score(
    engine: Engine, pair_files: list[Path], sentence_files: list[Path], half: str | None
) -> None:
    for path in pair_files:
        pairs = evaluation.in_half(evaluation.reference_words(path), half)
        _show(path, _word_figures(engine, pairs))
    for path in sentence_files:
        sentences = evaluation.in_half(evaluation.reference_sentences(path), half)
        _show(path, _sentence_figures(engine, sentences))


def run(arguments: argparse.Namespace) -> int:
    language = load_language(arguments.language)
    pair_files, sentence_files = list(arguments.pairs), list(arguments.sentences)
    if arguments.corpus:
        folder = arguments.corpus / language.code
        pair_files += sorted(folder.glob("*.dev.pairs.*"))
        sentence_files += sorted(folder.glob("*.dev.sentences.*"))
    if not pair_files and not sentence_files:
        raise InputError(
            "there is nothing to score: give --pairs, --sentences or a --corpus with dev files"
        )
    with evaluation.no_user_files():
        engine = Engine(Transliterator(language, arguments.pack or shipped_pack(language.code)))
        _score(engine, pair_files, sentence_files, arguments.half)
    return 0
