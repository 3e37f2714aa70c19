"""One direction of a pack, from text to text: decode, rank, spell and check."""

from collections.abc import Callable

from likho.model.alphabet import UNLISTED, Alphabet
from likho.model.decoder import MAX_LETTERS
from likho.model.pack import Pack, reports_damage
from likho.model.vocabulary import Vocabulary
from likho.suggest.features import Features
from likho.suggest.ranker import Ranker

# A word, and -ln of its probability given what was typed.
Reading = tuple[str, float]


class Converter:
    """`direction` is "forward" or "backward", and `vocabulary` is that of the words it writes.

    `checked` gives a word's normal form, or "" if it is ill-formed.
    """

    @reports_damage
    def __init__(
        self,
        pack: Pack,
        direction: str,
        vocabulary: Vocabulary,
        checked: Callable[[str], str],
    ) -> None:
        self.pack = pack
        self._spell = vocabulary.speller.spell
        self._checked = checked
        self._alphabet = Alphabet(pack.part(direction).text("alphabet"))
        self.features = Features(pack, direction, vocabulary.lexicon)
        if self.features.target_letters != vocabulary.alphabet.letters:
            raise pack.damaged("it was trained for another lexicon")
        self._ranker = Ranker(pack.part(direction).part("ranker"), self.features, vocabulary)
        self.context_weight = self._ranker.context_weight

    def symbols(self, word: str) -> bytes:
        """A word as the decoder takes it, or nothing if it cannot."""
        symbols = self._alphabet.encode(word)
        return symbols if len(symbols) <= MAX_LETTERS and UNLISTED not in symbols else b""

    @reports_damage
    def convert(
        self, word: str, previous: str = "", limit: int = 10, *, mends_slips: bool = False
    ) -> list[Reading]:
        source = self.symbols(word)
        if not source:
            return []
        readings: dict[str, float] = {}
        for cost, target in self._ranker.rank(source, previous, mends_slips):
            if len(readings) >= limit:
                break
            if text := self._checked(self._spell(target)):
                readings.setdefault(text, cost)
        return list(readings.items())
