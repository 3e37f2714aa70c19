"""The papers' methods beside Likho: python -m tests.bench.papers --corpus DIR [PAPER...]"""

import argparse
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random

from likho.model.pack import Pack
from likho.model.vocabulary import Vocabulary
from likho.scripts import comparable, load_language, map_letters
from likho.suggest.converter import Converter
from likho.text.convert import ROMAN, make_converter
from likho.training.baselines.joint import CONTEXTS, JointModel
from likho.training.baselines.perceptron import Perceptron
from likho.training.baselines.phrases import PhraseModel
from likho.training.baselines.svm import SyllableSvm
from likho.training.bridges import BUDGET, joined_pairs, listed_pairs
from likho.training.choices import Example, train_ranker
from likho.training.corpus import Corpus, Speech, lines_of, read_pairs
from likho.training.evaluation import HALVES, in_half, no_user_files, reference_words
from likho.training.holdout import is_held
from likho.training.mining import mine
from likho.training.recipe import FINAL_PASSES, TRIAL_PASSES, word_frequencies
from likho.training.spellings import SpellingTrainer, Taught
from likho.training.vocabulary import alphabet_of, build_vocabulary
from tests.bench.cross import joined_words, news, word_accuracy

# Two of the papers trained on 8,000 and 10,500 pairs.
TRAINING_PAIRS = 12_000
TEST_PAIRS = 2000


def sample(pairs, size):
    pairs = sorted({(comparable(source), comparable(target)) for source, target in pairs})
    return Random(0).sample(pairs, min(size, len(pairs)))


def likho_from(pairs, native_side):
    """Likho's models and ranker from these pairs alone: its word list is their target side."""
    alphabets = [alphabet_of(words) for words in zip(*pairs, strict=True)]
    spellings = SpellingTrainer(dict.fromkeys(pairs, 1.0), *alphabets)

    def trained(chosen, passes):
        weights = dict.fromkeys(chosen, 1.0)
        words = build_vocabulary(word_frequencies(Corpus(pairs={"all": weights})), {}, alphabets[1])
        return spellings.train(Taught(weights), BUDGET, passes) | words

    trial = Pack(
        trained([pair for pair in pairs if not is_held(pair[native_side])], TRIAL_PASSES), "trial"
    )
    examples = [Example(*pair, 1.0) for pair in pairs if is_held(pair[native_side])]
    ranker = train_ranker(trial, "forward", Vocabulary(trial), examples)
    pack = Pack(ranker | trained(pairs, FINAL_PASSES), "final")
    converter = Converter(pack, "forward", Vocabulary(pack), str)
    return lambda word: "".join(text for text, _ in converter.convert(word, limit=1))


def compare(task, source, target, training, test, methods):
    """No word that is scored is trained on, whatever it is paired with."""
    scored = {comparable(word) for word, _ in test}
    training = sample(
        (pair for pair in training if comparable(pair[0]) not in scored), TRAINING_PAIRS
    )
    methods |= {
        "Likho, from the same pairs": partial(likho_from, native_side=int(source == ROMAN)),
        "Likho, as shipped": lambda _: make_converter(source, target).convert,
    }
    read, write = (
        str if code == ROMAN else load_language(code).normalise for code in (source, target)
    )
    test = [(comparable(read(word)), write(reference)) for word, reference in test]
    for name, train in methods.items():
        convert = train(training)
        words, share = word_accuracy(test, lambda word, convert=convert: write(convert(word)))
        print(
            f"| {task} | {len(training):,} | {words:,} | {name} | {100 * share:.1f} |", flush=True
        )


def letter_map(source, target):
    mapped = partial(map_letters, source=load_language(source), target=load_language(target))
    return {"letter mapping": lambda _: mapped}


def training_pairs(corpus, code, source="*"):
    speech = Speech.of(load_language(code))
    paths = sorted((corpus / code).glob(f"{source}.train.pairs.tsv.xz"))
    return [pair for path in paths for pair in read_pairs(path, speech)]


def dev_pairs(corpus, code, source, half):
    """Every spelling of a sample of words."""
    spellings = defaultdict(list)
    for pair in in_half(reference_words(corpus / code / f"{source}.dev.pairs.tsv.xz"), half):
        spellings[pair[1]].append(pair)
    words = Random(0).sample(sorted(spellings), min(TEST_PAIRS, len(spellings)))
    return [pair for word in words for pair in spellings[word]]


def turned(pairs):
    return [pair[::-1] for pair in pairs]


def perceptron(corpus, _):
    training = list(listed_pairs(corpus / "cross", (load_language("hi"), load_language("ur"))))
    lines = zip(news(corpus, "hi"), news(corpus, "ur"), strict=True)
    training += [pair[:2] for pair in mine(lines, "hi", "ur")]
    test = [line.split("\t") for line in lines_of(corpus / "cross" / "google.dev.hi-ur.tsv.xz")]
    for source, target, way in (("hi", "ur", list), ("ur", "hi", turned)):
        methods = letter_map(source, target) | {
            "phrase-based": PhraseModel,
            "perceptron": Perceptron,
        }
        compare(f"{source} to {target}, names", source, target, way(training), way(test), methods)


def statistical(corpus, half):
    corpora = [Corpus(pairs={"": training_pairs(corpus, code)}) for code in ("pa", "hi")]
    training = joined_pairs(*corpora, (load_language("pa"), load_language("hi")))
    methods = letter_map("pa", "hi") | {"phrase-based": PhraseModel}
    test = joined_words(corpus, "pa", "hi", half)
    compare("pa to hi, joined words", "pa", "hi", training, test, methods)


def svm(corpus, half):
    for code, kind, source in (
        ("hi", "names", "aksharantar-indian-names"),
        ("mr", "words", "aksharantar"),
    ):
        methods = {"SVM": partial(SyllableSvm, language=load_language(code))}
        training = turned(training_pairs(corpus, code, "aksharantar"))
        test = turned(dev_pairs(corpus, code, source, None if kind == "names" else half))
        compare(f"{code} to Roman, {kind}", code, ROMAN, training, test, methods)


def joint(corpus, half):
    for code in ("hi", "bn"):
        methods = {
            f"joint model {model}": partial(JointModel, language=load_language(code), model=model)
            for model in CONTEXTS
        }
        training, test = (
            training_pairs(corpus, code, "dakshina"),
            dev_pairs(corpus, code, "dakshina", half),
        )
        compare(f"Roman to {code}, words", ROMAN, code, training, test, methods)


def main():
    papers = {paper.__name__: paper for paper in (perceptron, statistical, svm, joint)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--half", choices=HALVES, default=HALVES[1])
    parser.add_argument("papers", nargs="*", default=list(papers), help=", ".join(papers))
    arguments = parser.parse_args()
    print("| Task | Pairs | Words | Method | Top-1 % |\n| --- | --- | --- | --- | --- |")
    with no_user_files():
        for name in arguments.papers:
            papers[name](arguments.corpus, arguments.half)


if __name__ == "__main__":
    main()
