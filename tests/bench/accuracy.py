"""Accuracy in every language: python -m tests.bench.accuracy --corpus DIR [CODE...]"""

from random import Random
from statistics import mean

import likho
from likho.model.alphabet import ROMAN
from likho.scripts import language_codes
from likho.suggest.features import NAMES, Features
from likho.training import evaluation
from likho.training.holdout import slipped
from likho.training.perplexity import perplexities
from tests.bench.typists import parser_for

# Top-1 on Dakshina's test words, from the README of AI4Bharat's IndicXlit. It uses no word list.
INDICXLIT = {
    "bn": 55.49, "gu": 62.02, "hi": 60.56, "kn": 77.18, "ml": 63.56,
    "mr": 64.85, "pa": 47.24, "ta": 68.10, "te": 73.38, "ur": 42.12,
}  # fmt: skip
COLUMNS = ["Pairs", "Top-1", "Top-5", "Joint model alone", "IndicXlit", "Word error", "One slip"]


def joint_alone(words):
    """Suggest by the joint n-gram's cost and nothing else."""
    features = Features(words.pack, "forward", words.vocabulary.lexicon)
    joint = NAMES.index("JOINT")

    def suggest(roman):
        if not ROMAN.spells(roman):
            return []
        features.describe(ROMAN.encode(roman), mends_slips=False)
        ranked = sorted(zip([row[joint] for row in features.rows()], features.words, strict=True))
        return [words.vocabulary.speller.spell(word) for _, word in ranked]

    return suggest


def word_error(path, engine, half):
    sentences = evaluation.in_half(evaluation.reference_sentences(path), half)
    language = engine.language
    scores = evaluation.score_sentences(
        sentences, lambda text: likho.convert(text, "roman", language.code), language
    )
    return 100 * scores.word_error


def figures(engine, folder, source, half):
    pairs = evaluation.in_half(
        evaluation.reference_words(folder / f"{source}.dev.pairs.tsv.xz"), half
    )
    scores = evaluation.score_words(pairs, engine.suggest)
    random, knows = Random(0), engine.transliterator.vocabulary.knows
    slips = [
        (slipped(roman, random), word)
        for roman, word in pairs
        if len(roman) > 4 and ROMAN.spells(roman) and knows(word)
    ]
    sentences = folder / f"{source}.dev.sentences.tsv.xz"
    return pairs, [
        scores.words,
        100 * scores.top1,
        100 * scores.top5,
        100 * evaluation.score_words(pairs, joint_alone(engine.transliterator)).top1,
        INDICXLIT.get(engine.language.code),
        word_error(sentences, engine, half) if sentences.exists() else None,
        100 * evaluation.score_words(slips, engine.suggest).top5,
    ]


def show(*cells):
    shown = (
        "" if cell is None else f"{cell:.1f}" if isinstance(cell, float) else cell for cell in cells
    )
    print("|", " | ".join(map(str, shown)), "|", flush=True)


def show_mean(title, rows):
    if rows:
        columns = list(zip(*rows, strict=True))[1:]
        means = [None if None in column else mean(column) for column in columns]
        show(f"**Mean of {len(rows)}{title}**", None, *means)


def main():
    parser = parser_for(__doc__, language_codes())
    parser.add_argument("--half", choices=evaluation.HALVES, default=evaluation.HALVES[1])
    arguments = parser.parse_args()
    show("Language", *COLUMNS)
    show(*["---"] * (len(COLUMNS) + 1))
    ambiguity = {}
    for source in ("dakshina", "aksharantar"):
        rows = {}
        for code in arguments.languages:
            folder = arguments.corpus / code
            if code not in ambiguity and (folder / f"{source}.dev.pairs.tsv.xz").exists():
                engine = likho.load(code)
                pairs, rows[code] = figures(engine, folder, source, arguments.half)
                ambiguity[code] = perplexities(pairs, engine.language)
                show(f"{engine.language.name} ({code})", *rows[code])
        show_mean(", those of IndicXlit", [row for code, row in rows.items() if code in INDICXLIT])
        show_mean(f", {source.title()}", list(rows.values()))
    for code in arguments.languages:
        for path in (arguments.corpus / code).glob("*.dev.sentences.*"):
            if not path.name.startswith("dakshina"):
                error = word_error(path, likho.load(code), arguments.half)
                print(f"\nWord error on {code}/{path.name}: {error:.1f}")
    print()
    show("Language", "Letters: graphemic", "phonemic", "Syllables: graphemic", "phonemic")
    show(*["---"] * 5)
    for code, units in sorted(ambiguity.items()):
        show(code, *(f"{value:.2f}" for unit in units.values() for value in unit))


if __name__ == "__main__":
    with evaluation.no_user_files():
        main()
