"""Pakray and Bhaskar's joint source-channel models A, B and C, from Roman to a native script."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import log

from likho.scripts import Language
from likho.training.baselines.shared import LanguageModel, cheapest
from likho.training.spellings import Pair

# What each model conditions a pair of units on, given the pair before and the next source unit.
CONTEXTS: dict[str, Callable[[Pair, str], tuple[str, ...]]] = {
    "A": lambda before, _: before,
    "B": lambda before, after: (before[0], after),
    "C": lambda before, after: (*before, after),
}
OPTIONS = 12
# The paper multiplies by P(target) as it is. The pairs' probability has that in it already, and
# this weight, which was tuned, does better.
TARGET_WEIGHT = 0.3
_EDGE = "", ""


def roman_units(word: str) -> list[str]:
    """Consonants and then vowels: C*V*."""
    return re.findall("[^aeiou]*[aeiou]+|[^aeiou]+", word)


class JointModel:
    def __init__(self, pairs: Sequence[Pair], language: Language, model: str) -> None:
        self._language, self._context = language, CONTEXTS[model]
        # Pairs whose two sides have unequal numbers of units can only be remembered whole.
        self._examples: dict[str, str] = {}
        self._targets: dict[str, Counter[str]] = defaultdict(Counter)
        self._seen: dict[tuple[str, ...], Counter[Pair]] = defaultdict(Counter)
        for roman, word in pairs:
            sources, targets = roman_units(roman), language.syllables(word)
            if len(sources) != len(targets):
                self._examples.setdefault(roman, word)
                continue
            units = list(zip(sources, targets, strict=True))
            for before, unit, after in zip(
                [_EDGE, *units], units, [*sources[1:], ""], strict=False
            ):
                self._targets[unit[0]][unit[1]] += 1
                self._seen[self._context(before, after)][unit] += 1
        self._units = sum(targets.total() for targets in self._targets.values())
        self._totals = {context: seen.total() for context, seen in self._seen.items()}
        self._prior = LanguageModel([language.syllables(word) for _, word in pairs], 2)

    def __call__(self, roman: str) -> str:
        sources = [*roman_units(roman), ""]

        def steps(
            at: int, state: tuple[Pair, int]
        ) -> Iterator[tuple[float, int, tuple[Pair, int], str]]:
            source, after = sources[at : at + 2]
            context = self._context(state[0], after)
            for target, count in self._options(source):
                cost = -log(self._probability((source, target), count, context))
                prior, following = self._prior.advance(state[1], [target], is_last=not after)
                yield cost + TARGET_WEIGHT * prior, at + 1, ((source, target), following), target

        start = _EDGE, self._prior.start
        return self._examples.get(roman) or cheapest(len(sources) - 1, start, steps)

    def _options(self, source: str) -> list[tuple[str, int]]:
        """A unit that was never seen is mapped directly, by the language's strict scheme."""
        if source in self._targets:
            return self._targets[source].most_common(OPTIONS)
        return [(self._language.strict(source), 1)]

    def _probability(self, unit: Pair, count: int, context: tuple[str, ...]) -> float:
        """Backs off to the unit's own frequency, by Witten and Bell's rule."""
        alone = count / max(self._units, 1)
        if not (seen := self._seen.get(context)):
            return alone
        return (seen[unit] + len(seen) * alone) / (self._totals[context] + len(seen))
