"""Mixed text with a label for each token, from sources that have no such labels."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random

from likho.training.corpus import lines_of

# A token, and whether it is English. None where its source does not tell.
Sentence = list[tuple[str, bool | None]]

# A word that Roman sentences use this many times more than English does is their own. Long words
# need the wider margin, because they are mostly loans, such as `film`, and rarely coincidences.
SHORT_LETTERS, SHORT_MARGIN, LONG_MARGIN = 3, 1.0, 8.0
# The odds that a made-up sentence switches language after any one word: from often to hardly ever.
SWITCH_RATES = (0.35, 0.2, 0.1, 0.05, 0.0)
MAX_TOKENS, STRUNG_WORDS = 24, 10
NEW_WORD_SHARE = 0.15
NAMES_ADDED = (0, 0, 1, 1, 2)
# Of this many parts of the translated requests, one is never trained on.
PARTS = 5


def bare(token: str) -> str:
    return re.sub("[^a-z]", "", token.lower())


class Usage:
    """How often a language's Roman sentences, and English ones, use each word."""

    def __init__(self, own: Iterable[str], english: Counter[str]) -> None:
        self._own = Counter(bare(token) for line in own for token in line.split())
        self._english = english
        self._scale = english.total() / max(self._own.total(), 1)

    def is_own(self, word: str) -> bool:
        """Whether the word is no English loan, where a sentence of the language has it."""
        margin = SHORT_MARGIN if len(word) <= SHORT_LETTERS else LONG_MARGIN
        return self._own[word] * self._scale >= margin * self._english[word]

    def is_shared(self, word: str) -> bool:
        """Whether it is a short word of both languages, as `me` is."""
        return len(word) <= SHORT_LETTERS + 1 and self._own[word] > 10 and self._english[word] > 0

    def own_sentence(self, line: str) -> Sentence:
        """The loans and acronyms in it may count as either language."""
        tokens = line.split()
        are_own = [self._is_plain(token) and self.is_own(bare(token)) for token in tokens]
        sentence: Sentence = []
        for at, token in enumerate(tokens):
            # English is full of `the`, but between words of the language it is the language's.
            is_amid = all(are_own[max(0, at - 1) : at] + are_own[at + 1 : at + 2])
            is_own = are_own[at] or (is_amid and self.is_shared(bare(token)))
            sentence.append((token, False if is_own else None))
        return sentence

    def translated(self, mixed: str, original: str) -> Sentence:
        """Label real mixed text by its English original: a word found in both is English."""
        tokens, english = mixed.split(), ["", *map(bare, original.split()), ""]
        words = ["^", *map(bare, tokens), "$"]
        pairs = {pair for pair in pairwise(english) if all(pair)}
        sentence: Sentence = []
        for at, token in enumerate(tokens):
            before, word, after = words[at : at + 3]
            if word not in english:
                is_own = self._is_plain(token) and (self.is_shared(word) or self.is_own(word))
                sentence.append((token, False if is_own else None))
            elif self.is_shared(word) and pairs.isdisjoint([(before, word), (word, after)]):
                sentence.append((token, None))
            else:
                sentence.append((token, True))
        return sentence

    @staticmethod
    def _is_plain(token: str) -> bool:
        return not (len(bare(token)) > 1 and token.isupper())


def first_cells(paths: Iterable[Path]) -> list[str]:
    """The first column of the files: a text's lines, or the Roman side of typed sentences."""
    return [
        cell for path in sorted(paths) for line in lines_of(path) if (cell := line.split("\t")[0])
    ]


def common_words(lines: Iterable[str]) -> Counter[str]:
    """Count the words written in lower case, which leaves names out."""
    return Counter(bare(token) for line in lines for token in line.split() if token.islower())


def requests(corpus: Path, *, held_out: bool) -> Iterator[tuple[str, str]]:
    """Hindi and English as people mix them, each line beside its English original."""
    for path in sorted(corpus.glob("cross/*.train.hinglish-en.tsv*")):
        for line in lines_of(path):
            mixed, _, original = line.partition("\t")
            if (zlib.crc32(bare(original).encode()) % PARTS == 0) == held_out:
                yield mixed, original


def with_names(line: str, rare_words: Sequence[str], random: Random) -> str:
    """English as the news has it. The texts to hand are simple, and have few names."""
    tokens = line.split()
    for _ in range(random.choice(NAMES_ADDED)):
        at = random.randrange(len(tokens) + 1)
        first, second = random.sample(rare_words, 2)
        names = random.sample([first, _blend(first, second)], random.randint(1, 2))
        tokens[at:at] = map(str.title, names)
    return " ".join(tokens)


def with_new_words(sentence: Sentence, random: Random) -> Sentence:
    """The packs know every word that they were trained on, so make up some that they do not."""
    long = [token for token, label in sentence if label is False and len(token) > 5]
    return [
        (_blend(token, random.choice(long)), label)
        if token in long and random.random() < NEW_WORD_SHARE
        else (token, label)
        for token, label in sentence
    ]


def _blend(first: str, second: str) -> str:
    return first[: len(first) // 2 + 1] + second[len(second) // 2 :].lower()


def typed_lines(folder: Path, split: str) -> list[str]:
    """A language's Roman sentences or, if it has none, its Roman words strung together."""
    if lines := first_cells(folder.glob(f"dakshina.{split}.sentences.tsv*")):
        return lines
    words = first_cells(folder.glob(f"*.{split}.pairs.tsv*"))
    Random(0).shuffle(words)
    return [" ".join(words[at : at + STRUNG_WORDS]) for at in range(0, len(words), STRUNG_WORDS)]


def mix(own: Sentence, english: str, random: Random) -> Sentence:
    """Take runs of words from the two sentences in turn."""
    sides: list[Sentence] = [list(own), [(token, True) for token in english.split()]]
    rate, side = random.choice(SWITCH_RATES), random.randrange(2)
    mixed: Sentence = []
    while sides[side] and len(mixed) < MAX_TOKENS:
        length = 1
        while length < min(len(sides[side]), MAX_TOKENS) and random.random() >= rate:
            length += 1
        run, sides[side] = sides[side][:length], sides[side][length:]
        # People borrow `meeting` by itself, but never `the`.
        if len(run) > 1 or not side or len(bare(run[0][0])) > SHORT_LETTERS:
            mixed += run
        if not sides[side] and random.random() < 0.5:
            break
        side = 1 - side
    return mixed


def untranslated(mixed: str, original: str) -> str:
    """The words of real mixed text that its English original lacks."""
    english = set(map(bare, original.split()))
    return " ".join(token for token in mixed.split() if bare(token) not in english)


def casual(sentence: Sentence) -> Sentence:
    """The sentence as it is typed in a chat: no capitals and no punctuation."""
    return [(word, label) for token, label in sentence if (word := bare(token))]
