"""The order in which a pack is made."""

from collections import Counter
from collections.abc import Callable
from math import log

from likho.model.alphabet import ROMAN, Alphabet
from likho.model.pack import Pack
from likho.model.vocabulary import Vocabulary
from likho.training.arrays import Sections
from likho.training.choices import train_ranker
from likho.training.corpus import Corpus, WordSource
from likho.training.frequencies import mix_frequencies
from likho.training.holdout import MINED_SOURCES, backward_examples, forward_examples, split
from likho.training.spellings import Budget, Pair, SpellingTrainer
from likho.training.vocabulary import alphabet_of, build_vocabulary

MAX_WORDS = 400_000
MAX_ENGLISH_WORDS = 80_000
BUDGET = Budget(forward=220_000, backward=70_000)
MINED_WEIGHT = 0.6
TRIAL_PASSES, FINAL_PASSES = 4, 2
STAGES = 5


def _typed(corpus: Corpus) -> dict[Pair, float]:
    return dict(Counter(pair for sentence in corpus.sentences for pair in sentence if all(pair)))


def _weighted_pairs(corpus: Corpus) -> dict[Pair, float]:
    weights: dict[Pair, float] = {}
    for name, pairs in corpus.pairs.items():
        for pair, count in pairs.items():
            weight = count * MINED_WEIGHT if name in MINED_SOURCES else count**0.7
            weights[pair] = max(weight, weights.get(pair, 0.0))  # the sources copy one another
    for pair, count in _typed(corpus).items():
        weights[pair] = weights.get(pair, 0.0) + 0.7 * (1 + log(count))
    return weights


def _vocabulary(corpus: Corpus, alphabet: Alphabet) -> Sections:
    paired = [
        WordSource(name, "list", {word: 1.0 for _, word in pairs})
        for name, pairs in corpus.pairs.items()
        if name != "lent"
    ]
    frequencies = mix_frequencies([*corpus.words, *paired], MAX_WORDS)
    return build_vocabulary(frequencies, corpus.bigrams, alphabet)


def train_language(
    code: str, corpus: Corpus, english: Vocabulary, report: Callable[[str], None]
) -> Sections:
    """A language's pack. `report` is told as each of the STAGES starts.

    A ranker fitted on what the models have seen would trust them too much. So trial models learn
    from part of the corpus, the rankers are fitted on the rest, and the models then learn it all.
    """
    report("aligning")
    pairs = _weighted_pairs(corpus)
    alphabet = alphabet_of(word for _, word in pairs)
    spellings = SpellingTrainer(pairs, ROMAN, alphabet)

    report("training trial models")
    seen, held = split(corpus)
    sections = spellings.train(_weighted_pairs(seen), _typed(seen), BUDGET, TRIAL_PASSES)
    trial = Pack(sections | _vocabulary(seen, alphabet), "in training")

    report("fitting rankers")
    vocabulary = Vocabulary(trial)
    examples = forward_examples(held, vocabulary)
    sections = train_ranker(trial, "forward", vocabulary, examples, mends_slips=True)
    sections |= train_ranker(trial, "backward", english, backward_examples(held))

    report("training spellings")
    sections |= spellings.train(pairs, _typed(corpus), BUDGET, FINAL_PASSES)
    report("building the lexicon")
    return sections | _vocabulary(corpus, alphabet) | {"language": code.encode()}


def train_english(corpus: Corpus) -> Sections:
    """The pack that holds English words alone."""
    frequencies = mix_frequencies(corpus.words, MAX_ENGLISH_WORDS)
    return build_vocabulary(frequencies, corpus.bigrams, ROMAN) | {"language": b"en"}
