"""A word-level model of a few words, so that tests of the rules do not move when packs do."""

from likho.scripts import load_language

# Each spelling's words, best first.
WORDS = {
    "hi": """
        mera मेरा मीरा मैरा; naam नाम नम नां; nam नाम नम; raam राम रम; ram राम रम; hai है हैं हाय;
        h है ह; ki की कि किं; kii की कि; kaha कहा कहाँ; uski उसकी; socha सोचा;
        kamal कमल कमाल कामल कामाल कमला कमली कमलें कमलों कमाला कमाली; kamaal कमल कमाल;
        namaste नमस्ते नमस्ती; covid कोविड; dr ड्र; sharma शर्मा; vi वीं वी; office ऑफिस आफिस;
        mata माता मत; pita पिता पीता; pdf पदफ; nasa नासा; k के क; r र; sita सीता; gita गीता;
        hunter हंटर हन्टर; sudo सुडो; zara जरा ज़रा; pata पता; dhn धन; aur और; please प्लीज; to तो
    """,
    "ur": "kya کیا; hai ہے; haan ہاں; nahin نہیں",
    "bn": "jodio যদিও; chad চাদ ছাদ; desher দেশের; desh দেশ; er এর",
}
# Very common words, and two that are merely common.
COSTS = dict.fromkeys(["की", "कि", "है", "के", "कहा", "और", "तो"], 4.0) | {"राम": 8.0, "रम": 9.0}
LONGER = {"nam": ["नमस्कार"], "jodio": ["যদিওবা"]}
NEXT = {"मेरा": ["नाम", "घर"], "नाम": ["है"]}
ENGLISH = {"office", "hunter", "pdf", "please", "to"}


class SmallVocabulary:
    def __init__(self, words):
        self._words = set(words)

    def knows(self, word):
        return word in self._words

    def cost(self, word, previous=""):
        return COSTS.get(word, 12.0 if self.knows(word) else 30.0)


class SmallModel:
    def __init__(self, code):
        self.language = load_language(code)
        groups = (group.split() for group in WORDS[code].split(";"))
        self._table = {roman: words for roman, *words in groups}
        self.vocabulary = SmallVocabulary(word for words in self._table.values() for word in words)

    def to_native(self, roman, previous="", limit=10):
        assert roman.isascii() and roman.isalpha() and roman.islower()
        if roman == "crash":
            raise ValueError(roman)
        words = self._table.get(roman) or filter(None, [self.language.strict(roman)])
        return [(word, 0.5 + 1.5 * place) for place, word in enumerate(words)][:limit]

    def completions(self, roman, previous="", limit=2):
        return LONGER.get(roman, [])[:limit]

    def next_words(self, previous, limit=3):
        return NEXT.get(previous, [])[:limit]

    def to_roman(self, word, limit=5):
        return [(roman, 1.0) for roman, words in self._table.items() if word in words][:limit]


def use_small_model(monkeypatch):
    monkeypatch.setattr("likho.composer.adviser.load_transliterator", SmallModel)
    monkeypatch.setattr("likho.suggest.personal.english", lambda: SmallVocabulary(ENGLISH))
