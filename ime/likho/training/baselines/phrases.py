"""Josan and Kaur's statistical transliteration: phrase-based translation with letters for words."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log

from likho.training.baselines.shared import LanguageModel, aligned_chunks, cheapest
from likho.training.spellings import Pair

MAX_CHUNKS, ORDER, OPTIONS = 4, 5, 10
# The paper used Moses. These are that toolkit's first weights, less its bonus for length, which
# did harm here.
TABLE_WEIGHT, LANGUAGE_WEIGHT, PHRASE_COST = 0.4, 0.5, 0.2
# A letter that training never saw is dropped, as a last resort.
UNSEEN_COST = 20.0


class PhraseModel:
    def __init__(self, pairs: Sequence[Pair]) -> None:
        counts: Counter[Pair] = Counter()
        for chunks in aligned_chunks(pairs):
            for start in range(len(chunks)):
                source = target = ""
                for more_source, more_target in chunks[start : start + MAX_CHUNKS]:
                    source, target = source + more_source, target + more_target
                    counts[source, target] += 1
        sources: Counter[str] = Counter()
        targets: Counter[str] = Counter()
        for (source, target), count in counts.items():
            sources[source] += count
            targets[target] += count
        self._table: dict[str, list[tuple[float, str]]] = defaultdict(list)
        for (source, target), count in counts.most_common():
            if len(self._table[source]) < OPTIONS:
                # The 1 that is added keeps a phrase seen once from seeming certain.
                both_ways = log(count / (sources[source] + 1) * count / (targets[target] + 1))
                cost = PHRASE_COST - TABLE_WEIGHT * both_ways
                self._table[source].append((cost, target))
        self._language = LanguageModel([target for _, target in pairs], ORDER)

    def __call__(self, word: str) -> str:
        def steps(at: int, state: int) -> Iterator[tuple[float, int, int, str]]:
            yield UNSEEN_COST, at + 1, state, ""
            for end in range(at + 1, len(word) + 1):
                for cost, target in self._table.get(word[at:end], ()):
                    added, following = self._language.advance(
                        state, target, is_last=end == len(word)
                    )
                    yield cost + LANGUAGE_WEIGHT * added, end, following, target

        return cheapest(len(word), self._language.start, steps)
