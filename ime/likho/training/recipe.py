"""The order in which a pack is made."""

from collections.abc import Callable
from pathlib import Path

from likho.model.alphabet import ROMAN
from likho.model.pack import Pack
from likho.model.vocabulary import Vocabulary, english
from likho.scripts import Language
from likho.suggest.converter import Converter
from likho.training.arrays import Sections
from likho.training.choices import train_ranker
from likho.training.corpus import Corpus, WordSource
from likho.training.frequencies import Frequencies, mix_frequencies
from likho.training.holdout import (
    LENT,
    backward_examples,
    forward_examples,
    made_up_text,
    split,
    typed_text,
)
from likho.training.lending import borrow_pairs, borrow_words
from likho.training.lessons import attested_pairs, lessons_from
from likho.training.loans import loanwords
from likho.training.spellings import Budget, SpellingTrainer
from likho.training.vocabulary import alphabet_of, build_vocabulary

MAX_WORDS = 400_000
MAX_ENGLISH_WORDS = 80_000
BUDGET = Budget(forward=280_000, backward=70_000)
TRIAL_PASSES, FINAL_PASSES = 4, 2


def word_frequencies(corpus: Corpus) -> Frequencies:
    paired = [
        WordSource(name, "list", {word: 1.0 for _, word in pairs})
        for name, pairs in corpus.pairs.items()
        if name != LENT
    ]
    return mix_frequencies([*corpus.words, *paired], MAX_WORDS)


def train_language(
    language: Language,
    corpus: Corpus,
    lenders: Path | None,
    report: Callable[[str], None],
) -> Sections:
    """A language's pack. `lenders` is a corpus's root; `report` hears of each stage.

    A ranker fitted on what the models have seen would trust them too much. So trial models learn
    from part of the corpus, the rankers are fitted on the rest, and the models then learn it all.
    """
    report("counting words")
    if lenders and not corpus.sentences:  # a language with no typed text has little of any kind
        corpus.words += borrow_words(language, lenders)
    frequencies = word_frequencies(corpus)
    if lenders:
        corpus.pairs[LENT] = borrow_pairs(language, lenders, corpus.pairs, set(frequencies.words))
    pairs = attested_pairs(corpus)
    alphabet = alphabet_of(word for _, word in pairs)
    seen, held = split(corpus)
    trial_frequencies = word_frequencies(seen)
    trial_words = build_vocabulary(trial_frequencies, seen.bigrams, alphabet)
    vocabulary = Vocabulary(Pack(trial_words, "in training"))

    report("spelling English loans")
    loans = loanwords(attested_pairs(seen), language, vocabulary)
    lessons, chat = lessons_from(language, corpus, frequencies, loans)
    trial_lessons, _ = lessons_from(language, seen, trial_frequencies, loans)

    report("aligning")
    spellings = SpellingTrainer(lessons.pairs, ROMAN, alphabet)

    report("training trial models")
    trial_sections = spellings.train(trial_lessons, BUDGET, TRIAL_PASSES)
    trial = Pack(trial_sections, "in training")

    report("fitting rankers")
    sections = train_ranker(trial, "backward", english(), backward_examples(held))
    romaniser = Converter(
        Pack(trial_sections | sections, "in training"), "backward", english(), str
    )
    in_text = typed_text(held) or made_up_text(trial_frequencies, romaniser)
    examples = forward_examples(held, in_text, chat, vocabulary)
    sections |= train_ranker(trial, "forward", vocabulary, examples, mends_slips=True)

    report("training the final models")
    sections |= spellings.train(lessons, BUDGET, FINAL_PASSES)
    sections |= build_vocabulary(frequencies, corpus.bigrams, alphabet)
    return sections | {"language": language.code.encode()}


def train_english(corpus: Corpus) -> Sections:
    """The pack that holds English words alone."""
    frequencies = mix_frequencies(corpus.words, MAX_ENGLISH_WORDS)
    return build_vocabulary(frequencies, corpus.bigrams, ROMAN) | {"language": b"en"}
