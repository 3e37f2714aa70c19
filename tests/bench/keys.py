"""Time each key through the composer, with learning on, and see whether a long run grows."""

import time

from likho.composer import Composer, Key
from tests.bench.typists import (
    dev_text,
    fill_dictionary,
    parser_for,
    resident_megabytes,
    scratch_home,
    spread,
)

KEYS = 20_000
LONG_WORD = 30
# Every tenth word is picked from lower down, which writes to the dictionary.
PICK_EVERY = 10


def key_times(composer, text):
    seconds, words = [], 0
    for character in text:
        words += character == " "
        is_pick = character == " " and words % PICK_EVERY == 0
        for key in [Key("Down")] * is_pick + [Key(character)]:
            start = time.perf_counter()
            composer.press(key)
            _ = composer.view.page
            seconds.append(time.perf_counter() - start)
    composer.finish()
    return seconds


def composer_for(code):
    composer = Composer()
    composer.change(language=code)
    key_times(composer, "a")  # loads the pack
    return composer


def time_language(code, text):
    letters = "".join(filter(str.isalpha, text))
    with scratch_home():
        composer = composer_for(code)
        print(f"| {code} | running text | {spread(key_times(composer, text))} |")
        words = (
            letters[start : start + LONG_WORD] for start in range(0, 300 * LONG_WORD, LONG_WORD)
        )
        last_keys = [key_times(composer, word)[-1] for word in words]
        print(f"| {code} | the 30th letter | {spread(last_keys)} |")
    with scratch_home():
        fill_dictionary(code, text)
        times = key_times(composer_for(code), text)
        print(f"| {code} | with 100,000 entries | {spread(times)} |", flush=True)


def time_long_run(code, text):
    print("\n| Keys so far | Median ms | 99th percentile | Worst | Memory, MB |")
    print("| --- | --- | --- | --- | --- |")
    with scratch_home():
        composer, tenth = composer_for(code), len(text) // 10
        for end in range(tenth, len(text) + 1, tenth):
            times = spread(key_times(composer, text[end - tenth : end]))
            print(f"| {end:,} | {times} | {resident_megabytes():.1f} |", flush=True)


def main():
    parser = parser_for(__doc__, ["hi", "ta", "ml", "ur"])
    parser.add_argument("--million", action="store_true", help="also type a million keys")
    arguments = parser.parse_args()
    print("| Language | Keys | Median ms | 99th percentile | Worst |")
    print("| --- | --- | --- | --- | --- |")
    for code in arguments.languages:
        time_language(code, dev_text(arguments.corpus, code, KEYS))
    if arguments.million:
        code = arguments.languages[0]
        time_long_run(code, dev_text(arguments.corpus, code, 1_000_000))


if __name__ == "__main__":
    main()
