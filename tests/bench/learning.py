"""Replay sentences as a typist who picks the right word, with learning off and on.

A pick is counted whenever the first candidate is not the sentence's word, even if the word is
not in the list at all. The rules were tuned on the first half; the second is the one to report.
"""

from likho.composer import Composer
from likho.scripts import comparable, language_codes
from tests.bench.typists import dev_sentences, parser_for, scratch_home


def picks(code, sentences, *, learning):
    count = 0
    with scratch_home():
        composer = Composer()
        composer.change(language=code, learning=learning)
        for sentence in sentences:
            before = ""
            for roman, native in sentence:
                offered = [
                    comparable(one.text) for one in composer.compose(roman, before).candidates
                ]
                if (wanted := comparable(native)) in offered:
                    composer.pick(offered.index(wanted))
                count += bool(roman) and offered[0] != wanted
                before = f"{native} "
        composer.close()
    return count


def main():
    parser = parser_for(__doc__, language_codes())
    parser.add_argument("--first-half", action="store_true", help="the half for tuning")
    arguments = parser.parse_args()
    print("| Language | Words | Picks, learning off | Picks, learning on | Saved |")
    print("| --- | --- | --- | --- | --- |")
    for code in arguments.languages:
        if not (sentences := dev_sentences(arguments.corpus, code)):
            continue
        middle = len(sentences) // 2
        half = sentences[:middle] if arguments.first_half else sentences[middle:]
        words = sum(bool(roman) for sentence in half for roman, _ in sentence)
        off, on = (picks(code, half, learning=learning) for learning in (False, True))
        print(f"| {code} | {words:,} | {off:,} | {on:,} | {1 - on / off:.1%} |", flush=True)


if __name__ == "__main__":
    main()
