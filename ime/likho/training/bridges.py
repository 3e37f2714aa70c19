"""Train a bridge: a direct model between two languages, which searches their packs' lexicons."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from math import exp, log
from pathlib import Path
from random import Random
from typing import NamedTuple

from likho.model.pack import Pack, write_pack
from likho.model.vocabulary import Vocabulary
from likho.scripts import Language, language_codes, load_language
from likho.suggest.transliterator import Transliterator
from likho.text.crossing import WEIGHTS, Crossing, pair_name
from likho.text.likeness import by_detail, distance, heard
from likho.training.arrays import Sections
from likho.training.build import pack_in
from likho.training.choices import Example, train_ranker
from likho.training.corpus import Corpus, Speech, lines_of, read_corpus, training_files
from likho.training.holdout import ONE_IN, is_held, split
from likho.training.mining import MAX_DISTANCE, aligned_words, paired_lines
from likho.training.mixing import START, fit_weights
from likho.training.recipe import word_frequencies
from likho.training.spellings import Budget, Pair, SpellingTrainer, Taught
from likho.training.vocabulary import build_vocabulary

# Keeps a bridge under 0.7 MB.
BUDGET = Budget(forward=40_000, backward=40_000)
TRIAL_PASSES, FINAL_PASSES = 4, 2
# Two words with one Roman spelling may still be different words; their letters must agree too.
MAX_JOINED_DISTANCE = 0.4
# A link counts only if it has this share of the links of one of its words. The rest are the
# differences of grammar between two translations.
MIN_LINK_SHARE = 0.3
# Two words sound alike if people spell them alike in Roman at least this often.
MIN_SHARED_SPELLING = 0.05
# A pair that a person listed is worth this many that were joined.
LISTED_WEIGHT = 3.0
# Cognates are looked for among this many of each lexicon's words. Shorter ones match by chance.
COGNATE_WORDS = 80_000
MIN_COGNATE_LETTERS = 4
COGNATE_WEIGHT = 0.5
# The share of the ranker's loss that listed, mined, joined and cognate pairs take.
RANKER_SHARES = (0.35, 0.3, 0.1, 0.25)
# The same for the weights of the routes, which matter most for names. Cognates have no say, since
# they were chosen by the very likeness that is being weighed.
ROUTE_SHARES = (0.55, 0.25, 0.2, 0.0)


class _Pairs(NamedTuple):
    """Pairs of words by where they came from, each with a count."""

    listed: Mapping[Pair, float]
    mined: Mapping[Pair, float]
    joined: Mapping[Pair, float]
    cognates: Mapping[Pair, float]

    def taught(self) -> Taught:
        weights: dict[Pair, float] = defaultdict(float, self.joined)
        for pair in self.cognates:
            weights[pair] += COGNATE_WEIGHT
        for pair, count in self.mined.items():
            weights[pair] += 1 + log(count)
        for pair in self.listed:
            weights[pair] += LISTED_WEIGHT
        return Taught(weights, self.mined)


def train_bridges(corpus: Path, packs: Path, report: Callable[[str], None]) -> None:
    """Write every bridge that a description asks for, beside the packs that it is fitted to."""
    for first in map(load_language, language_codes()):
        for second in map(load_language, first.bridges):
            name = pair_name(first, second)
            report(name)
            ends = (Transliterator(each, pack_in(packs, each.code)) for each in (first, second))
            write_pack(pack_in(packs, name), train_bridge(corpus, *ends))


def train_bridge(folder: Path, first: Transliterator, second: Transliterator) -> Sections:
    """The bridge between the languages of two finished packs, from the corpus in `folder`."""
    ends = first, second
    languages = first.language, second.language
    corpora = [read_corpus(folder / each.code, Speech.of(each)) for each in languages]
    pairs = _Pairs(
        Counter(listed_pairs(folder / "cross", languages)),
        _mined(folder / "parallel", first, second),
        joined_pairs(corpora[0], corpora[1], languages),
        _cognates(corpora, languages),
    )
    alphabets = first.vocabulary.alphabet, second.vocabulary.alphabet
    spellings = SpellingTrainer(pairs.taught().pairs, *alphabets)

    # As for a pack, the rankers are fitted on what neither the models nor the lexicons have seen.
    seen, held = _split(pairs)
    models = spellings.train(seen.taught(), BUDGET, TRIAL_PASSES)
    trial = Pack(models, "in training")
    sections: Sections = {}
    for target, direction in enumerate(("backward", "forward")):
        corpus = split(corpora[target])[0]
        words = build_vocabulary(word_frequencies(corpus), corpus.bigrams, alphabets[target])
        vocabulary = Vocabulary(Pack(words, "in training"))
        examples = list(_examples(held, target, RANKER_SHARES))
        sections |= train_ranker(trial, direction, vocabulary, examples)
        # The weights in turn are fitted on what the ranker has not seen.
        half = train_ranker(trial, direction, vocabulary, examples[::2])
        half[f"{direction}.weights"] = WEIGHTS.pack(*START)
        bridge = Pack(models | half, "in training")
        crossing = Crossing(ends[1 - target], ends[target], bridge, vocabulary)
        others = [each for each in list(_examples(held, target, ROUTE_SHARES))[1::2] if each.weight]
        sections[f"{direction}.weights"] = WEIGHTS.pack(*fit_weights(crossing, others))
    return sections | spellings.train(pairs.taught(), BUDGET, FINAL_PASSES)


def listed_pairs(folder: Path, languages: tuple[Language, Language]) -> Iterator[Pair]:
    """The pairs of each file whose kind, such as en-hi-ur, names both languages."""
    cleaners = [Speech.of(language).clean for language in languages]
    for _, kind, path in training_files(folder) if folder.is_dir() else ():
        codes = kind.split("-")
        if all(language.code in codes for language in languages):
            for line in lines_of(path):
                cells = dict(zip(codes, line.split("\t"), strict=False))
                left, right = (
                    list(map(clean, language.words(cells.get(language.code, ""))))
                    for language, clean in zip(languages, cleaners, strict=True)
                )
                if len(left) == len(right):
                    yield from filter(all, zip(left, right, strict=True))


def _mined(folder: Path, first: Transliterator, second: Transliterator) -> dict[Pair, float]:
    languages = first.language, second.language
    links: Counter[Pair] = Counter()
    for left in sorted(folder.glob(f"*.{languages[0].code}.txt*")):
        right = folder / left.name.replace(f".{languages[0].code}.", f".{languages[1].code}.")
        if right.exists():
            lines = paired_lines(lines_of(left), lines_of(right), (str(left), str(right)))
            links += aligned_words(lines, languages[0].code, languages[1].code)
    totals: Counter[str] = Counter()
    for (left_word, right_word), count in links.items():
        totals.update({left_word: count, right_word: count})

    @cache
    def romans(transliterator: Transliterator, word: str) -> dict[str, float]:
        return {roman: exp(-cost) for roman, cost in transliterator.to_roman(word)}

    def sound_alike(pair: Pair) -> bool:
        # Short words, such as न and نہ, differ in half their letters and are still one word.
        left, right = romans(first, pair[0]), romans(second, pair[1])
        shared = sum(min(chance, right.get(roman, 0.0)) for roman, chance in left.items())
        return shared >= MIN_SHARED_SPELLING or distance(*pair, languages) <= MAX_DISTANCE

    return {
        pair: count
        for pair, count in links.items()
        if count >= MIN_LINK_SHARE * min(totals[pair[0]], totals[pair[1]]) and sound_alike(pair)
    }


def joined_pairs(
    first: Corpus, second: Corpus, languages: tuple[Language, Language]
) -> dict[Pair, float]:
    """Words that were typed with the same Roman letters, if neither has a closer match."""
    left, right = _by_roman(first), _by_roman(second)
    shares: dict[Pair, float] = defaultdict(float)
    for roman in sorted(left.keys() & right.keys()):
        for pair in product(left[roman], right[roman]):
            shares[pair] += 1 / max(len(left[roman]), len(right[roman]))
    apart = {pair: distance(*pair, languages) for pair in shares}
    closest: dict[str, float] = {}
    for pair, gap in apart.items():
        closest |= {word: min(gap, closest.get(word, MAX_JOINED_DISTANCE)) for word in pair}
    return {
        pair: min(shares[pair] * (1 - gap), 1.0)
        for pair, gap in apart.items()
        if gap <= min(closest[word] for word in pair)
    }


def _cognates(corpora: Sequence[Corpus], languages: tuple[Language, Language]) -> dict[Pair, float]:
    """Each lexicon's commonest word for a spelling that the letter map finds in both."""
    reader = by_detail(languages)[0]
    left, right = (
        {
            heard(word, language, reader): word
            for word in reversed(word_frequencies(corpus).words[:COGNATE_WORDS])
        }
        for corpus, language in zip(corpora, languages, strict=True)
    )
    shared = (key for key in left if key in right and len(key) >= MIN_COGNATE_LETTERS)
    return {(left[key], right[key]): 1.0 for key in shared}


def _by_roman(corpus: Corpus) -> dict[str, list[str]]:
    words: dict[str, list[str]] = defaultdict(list)
    for pairs in (*corpus.pairs.values(), *corpus.sentences):
        for roman, word in pairs:
            if word and word not in words[roman]:
                words[roman].append(word)
    return words


def _split(pairs: _Pairs) -> tuple[_Pairs, _Pairs]:
    """Hold out some joined words, some occurrences in running text, and all the listed pairs.

    The listed pairs are few and clean, so they do more for the ranker than for a trial model.
    """
    random = Random(0)
    in_text = Counter(
        {
            pair: sum(random.randrange(ONE_IN) == 0 for _ in range(int(count)))
            for pair, count in pairs.mined.items()
        }
    )

    def part(counts: Mapping[Pair, float], *, held: bool) -> dict[Pair, float]:
        return {pair: n for pair, n in counts.items() if any(map(is_held, pair)) == held}

    rest = Counter(pairs.mined) - in_text
    return (
        _Pairs({}, rest, part(pairs.joined, held=False), part(pairs.cognates, held=False)),
        _Pairs(
            pairs.listed, +in_text, part(pairs.joined, held=True), part(pairs.cognates, held=True)
        ),
    )


def _examples(held: _Pairs, target: int, shares: Sequence[float]) -> Iterable[Example]:
    for counts, share in zip(held, shares, strict=True):
        total = sum(count**0.5 for count in counts.values())
        for pair, count in counts.items():
            yield Example(pair[1 - target], pair[target], share * count**0.5 / total)
