"""Set aside part of a corpus, and turn it into the examples that the rankers are fitted on."""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import exp
from random import Random

from likho.model.slips import neighbours
from likho.model.vocabulary import Vocabulary, english
from likho.suggest.converter import Converter
from likho.training.choices import Example
from likho.training.corpus import Corpus, WordSource
from likho.training.frequencies import Frequencies
from likho.training.spellings import Pair

ONE_IN = 5
# Words that start alike go together, so that no inflection of a held-out word is trained on.
STEM_LETTERS = 5
# The sources of pairs that this language's speakers did not type.
MINED, LENT = "aksharantar", "lent"
# The typed sentences are part of this source's text.
SENTENCE_SOURCE = "wikipedia"
# Each kind of example's share of the ranker's loss, and the most examples that it takes.
TOKEN_SHARE, TYPED_SHARE, MINED_SHARE, SLIP_SHARE = 0.45, 0.45, 0.06, 0.015
MADE_UP_WORDS = 3_000
CHAT_SHARE = 0.02
MAX_TYPED, MAX_MINED, MAX_SLIPS, MAX_CHAT = 14_000, 6_000, 2_000, 3_000
# The same on the way to Roman: for tokens, typed pairs, mined pairs, and names and loans.
BACKWARD_SHARES = (1.0, 0.3, 1.0, 0.7)
MAX_BACKWARD = 6_000


def is_held(word: str) -> bool:
    return zlib.crc32(word[:STEM_LETTERS].encode()) % ONE_IN == 0


def split(corpus: Corpus) -> tuple[Corpus, Corpus]:
    """What the trial models learn from, and the pairs and sentences that they never see."""
    seen, held = Corpus(bigrams=dict(corpus.bigrams)), Corpus()
    for name, pairs in corpus.pairs.items():
        held.pairs[name] = {pair: count for pair, count in pairs.items() if is_held(pair[1])}
        seen.pairs[name] = {pair: count for pair, count in pairs.items() if not is_held(pair[1])}
    for number, sentence in enumerate(corpus.sentences):
        (seen if number % ONE_IN else held).sentences.append(sentence)
    runs = [[word for _, word in sentence] for sentence in held.sentences]
    for source in corpus.words:
        if source.name == SENTENCE_SOURCE:
            words = Counter(source.weights) - Counter(word for run in runs for word in run)
            source = WordSource(source.name, source.kind, dict(words))
            bigrams = Counter(pair for run in runs for pair in pairwise(run))
            seen.bigrams[source.name] = dict(Counter(corpus.bigrams[source.name]) - bigrams)
        seen.words.append(source)
    return seen, held


def _scaled(examples: Sequence[Example], share: float, limit: int) -> list[Example]:
    examples = Random(0).sample(examples, min(limit, len(examples)))
    total = sum(example.weight for example in examples)
    return [example._replace(weight=example.weight * share / total) for example in examples]


def _typed_pairs(held: Corpus) -> list[Pair]:
    return [pair for name in held.pairs if name not in (MINED, LENT) for pair in held.pairs[name]]


def _mined_pairs(held: Corpus) -> list[Pair]:
    """The language's mined pairs, or lent ones if it has no others."""
    return list(held.pairs.get(MINED) or held.pairs.get(LENT, {}))


def slipped(roman: str, random: Random) -> str:
    """A spelling with one slip: a neighbouring key, or a letter lost, added or swapped."""
    at = random.randrange(len(roman) - 1)
    near = random.choice(neighbours(roman[at]))
    middle = random.choice([near, "", roman[at] + near, None])
    if middle is None:
        return roman[:at] + roman[at + 1] + roman[at] + roman[at + 2 :]
    return roman[:at] + middle + roman[at + 1 :]


def _commonness(word: str, vocabulary: Vocabulary) -> float:
    """1 for an unknown word, 4 for a rare one, and up to about 30."""
    return 1.0 + 3.0 * vocabulary.knows(word) * max(1.0, 15 - vocabulary.cost(word))


def typed_text(held: Corpus) -> list[Example]:
    tokens = Counter(
        (roman, word, previous)
        for sentence in held.sentences
        for (_, previous), (roman, word) in pairwise([("", ""), *sentence])
        if word
    )
    return [Example(roman, word, count, before) for (roman, word, before), count in tokens.items()]


def made_up_text(frequencies: Frequencies, romaniser: Converter) -> list[Example]:
    """Common words, as a model would spell them, for a language with no typed sentences.

    Mined pairs leave out the commonest words, and alone would teach that those are never meant.
    """
    common = zip(
        frequencies.words[:MADE_UP_WORDS], frequencies.probabilities.tolist(), strict=False
    )
    return [
        Example(roman, word, probability**0.5 * exp(-cost))
        for word, probability in common
        for roman, cost in romaniser.convert(word, limit=2)
    ]


def forward_examples(
    held: Corpus, in_text: Sequence[Example], chat: Mapping[Pair, float], vocabulary: Vocabulary
) -> list[Example]:
    typed = [Example(*pair, 1.0) for pair in _typed_pairs(held)]
    # Mined pairs are mostly of rare words. Weighing them by frequency makes them more like text.
    mined = [
        Example(roman, word, _commonness(word, vocabulary)) for roman, word in _mined_pairs(held)
    ]
    random = Random(0)
    slips = [
        Example(slipped(example.source, random), example.target, 1.0)
        for example in in_text or typed or mined
        if len(example.source) > 4 and vocabulary.knows(example.target)
    ]
    return [
        *_scaled(in_text, TOKEN_SHARE, len(in_text)),
        *_scaled(typed, TYPED_SHARE, MAX_TYPED),
        *_scaled(
            mined, MINED_SHARE if typed else 1 - TOKEN_SHARE, MAX_MINED if typed else MAX_TYPED
        ),
        *_scaled([Example(*pair, count) for pair, count in chat.items()], CHAT_SHARE, MAX_CHAT),
        *_scaled(slips, SLIP_SHARE, MAX_SLIPS),
    ]


def backward_examples(held: Corpus) -> list[Example]:
    tokens = Counter(pair for sentence in held.sentences for pair in sentence if all(pair))
    typed, mined = Counter(_typed_pairs(held)), Counter(_mined_pairs(held))
    # Names and loans have a settled spelling, which English text shows. They are few among the
    # pairs, and much of what people convert to Roman.
    settled = Counter(pair for pair in mined if english().knows(pair[0]))
    groups = tokens, typed, mined - typed, settled
    return [
        example
        for group, share in zip(groups, BACKWARD_SHARES, strict=True)
        for example in _scaled(
            [Example(word, roman, count**0.5) for (roman, word), count in group.items()],
            share,
            MAX_BACKWARD,
        )
    ]
