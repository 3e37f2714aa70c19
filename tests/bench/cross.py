"""Accuracy between scripts: python -m tests.bench.cross --corpus DIR

Two rows are stand-ins, which need text and words that the models have not seen. So the packs and
bridges of Hindi, Urdu and Punjabi are first trained again without them, which takes some minutes.
"""

import argparse
import lzma
import re
import sys
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from likho.model.pack import read_pack
from likho.scripts import comparable, load_language, map_letters
from likho.suggest.transliterator import Transliterator
from likho.text.convert import make_converter
from likho.text.crossing import Crossing
from likho.training.bridges import train_bridges
from likho.training.build import build_language, pack_in
from likho.training.corpus import lines_of
from likho.training.evaluation import HALVES, in_half
from likho.training.mining import aligned_words

RETRAINED = ("hi", "ur", "pa")
# News comes in articles, which repeat their names, so lines are held out in blocks.
BLOCK_LINES, BLOCKS = 20, 10
HELD_BLOCKS = dict(zip(HALVES, (0, 5), strict=True))

# Consonants that sound alike, written here so that the choice of words owes nothing to the
# converter. Semivowels, h and nasals are left out, since one script or the other hides them.
CONSONANTS = "कखکقخ गघگغ चछچ जझجزذضظژ टठٹ डढڈڑ तथتط दधد पफپف बभب मم रऋृر लل शषसشسصث"
SOUNDS = {letter: group[0] for group in CONSONANTS.split() for letter in group}
LAST_VOWELS = {letter: group[0] for group in ("ाआا", "ीईی", "ेैएے", "ोूौओऊوؤ") for letter in group}
IGNORED = re.compile("[\u093c\u064b-\u0652]")  # the nukta, and Urdu's short vowels


def half_of_line(number):
    block = number // BLOCK_LINES % BLOCKS
    return next((half for half, held in HELD_BLOCKS.items() if held == block), None)


def news(corpus, code):
    return list(lines_of(corpus / "parallel" / f"ntrex.{code}.txt.xz"))


def pairs_in(path):
    return [tuple(line.split("\t")[:2]) for line in lines_of(path)]


def is_same_word(hindi, urdu):
    sounds = [[SOUNDS[letter] for letter in word if letter in SOUNDS] for word in (hindi, urdu)]
    ends = [LAST_VOWELS.get(word.rstrip("ंँں")[-1:]) for word in (hindi, urdu)]
    # A final heh may be a consonant or any vowel, and Urdu has no short final vowel.
    return sounds[0] == sounds[1] and (ends[0] == ends[1] or urdu[-1] == "ہ" or hindi[-1] in "िु")


def shared_words(corpus, source, target, half):
    """Held-out lines of the source, each with the other translation's word for those it shares."""
    lines = list(zip(news(corpus, source), news(corpus, target), strict=True))
    links = aligned_words(lines, source, target)
    totals = Counter()
    for (word, _), count in links.items():
        totals[word] += count
    languages = load_language(source), load_language(target)

    def is_shared(word, other):
        in_order = (word, other) if source == "hi" else (other, word)
        return 10 * links[word, other] >= max(totals[word], 1) and is_same_word(*in_order)

    for number, pair in enumerate(lines):
        if half_of_line(number) == half:
            words, others = (
                language.words(language.normalise(line))
                for language, line in zip(languages, pair, strict=True)
            )
            matches = [{other for other in others if is_shared(word, other)} for word in words]
            yield pair[0], [found.pop() if len(found) == 1 else None for found in matches]


def token_accuracy(lines, converter, source):
    right = []
    for line, references in lines:
        written = [piece.text for piece in converter.pieces(line) if source.words(piece.source)]
        right += [
            IGNORED.sub("", comparable(word)) == IGNORED.sub("", comparable(reference))
            for word, reference in zip(written, references, strict=True)
            if reference
        ]
    return len(right), sum(right) / len(right)


def joined_words(corpus, source, target, half):
    """The source's dev words, beside each target word that was typed with the same letters."""
    by_roman = defaultdict(set)
    for path in (corpus / target).glob("*.pairs.tsv.xz"):
        for roman, word in pairs_in(path):
            by_roman[roman].add(word)
    pairs = {
        (other, word)
        for path in (corpus / source).glob("*.dev.pairs.tsv.xz")
        for roman, word in pairs_in(path)
        for other in by_roman[roman]
    }
    return [(word, other) for other, word in in_half(sorted(pairs), half)]


def word_accuracy(pairs, convert):
    """A word is right if it is any of its references."""
    references = defaultdict(set)
    for word, reference in pairs:
        references[word].add(comparable(reference))
    right = sum(comparable(convert(word)) in wanted for word, wanted in references.items())
    return len(references), right / len(references)


def corpus_without_held_out(corpus, copy):
    """The corpus less the held-out news, and less the pairs of the scored Punjabi words."""
    for path in corpus.glob("*/*.xz"):
        (copy / path.parent.name).mkdir(exist_ok=True)
        (copy / path.parent.name / path.name).symlink_to(path.resolve())

    def rewrite(name, lines):
        (copy / name).unlink()
        with lzma.open(copy / name, "wt", encoding="utf-8", preset=0) as stream:
            stream.writelines(line + "\n" for line in lines)

    punjabi = load_language("pa")
    scored = {punjabi.normalise(word) for word, _ in joined_words(corpus, "pa", "hi", None)}

    def unscored(line):
        words = punjabi.words(punjabi.normalise(line))
        return " ".join(word for word in words if word not in scored)

    for code in RETRAINED:
        kept = [line for at, line in enumerate(news(corpus, code)) if not half_of_line(at)]
        rewrite(f"{code}/ntrex.text.txt.xz", kept)
        rewrite(f"parallel/ntrex.{code}.txt.xz", map(unscored, kept) if code == "pa" else kept)
    rewrite(
        "parallel/bible.pa.txt.xz", map(unscored, lines_of(corpus / "parallel/bible.pa.txt.xz"))
    )
    for path in (corpus / "pa").glob("*.train.*.tsv.xz"):
        rows = (line for line in lines_of(path) if line.count("\t") == 0 or unscored(line))
        rewrite(f"pa/{path.name}", rows)


def retrain(corpus, packs):
    with TemporaryDirectory() as scratch:
        corpus_without_held_out(corpus, Path(scratch))
        report = partial(print, file=sys.stderr)
        for code in RETRAINED:
            build_language(code, pack_in(packs, code), Path(scratch), report, [], [])
        train_bridges(Path(scratch), packs, report)


def retrained_converter(packs, source, target):
    ends = [Transliterator(load_language(code), pack_in(packs, code)) for code in (source, target)]
    bridge = read_pack(pack_in(packs, "hi-pa" if "pa" in (source, target) else "hi-ur"))
    return Crossing(*ends, bridge).text_converter()


def row(task, letters, likho):
    baseline = f"{100 * letters[1]:.1f}" if letters else ""
    print(f"| {task} | {likho[0]:,} | {baseline} | {100 * likho[1]:.1f} |", flush=True)


def word_row(task, pairs, source, target, converter):
    mapped = partial(map_letters, source=load_language(source), target=load_language(target))
    row(task, word_accuracy(pairs, mapped), word_accuracy(pairs, converter.convert))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--half", choices=HALVES, default=HALVES[1])
    parser.add_argument("--packs", type=Path, help="keep the retrained packs here, or reuse them")
    arguments = parser.parse_args()
    corpus, half = arguments.corpus, arguments.half

    print("| Task | Words | Letter map, % | Likho, % |\n| --- | --- | --- | --- |")
    names = in_half(pairs_in(corpus / "hi" / "aksharantar-indian-names.dev.pairs.tsv.xz"), half)
    to_roman = make_converter("hi", "roman").convert
    right = [to_roman(word) == roman for roman, word in names]
    row("Hindi names to Roman", None, (len(right), sum(right) / len(right)))
    places = in_half(pairs_in(corpus / "cross" / "google.dev.hi-ur.tsv.xz"), half)
    for source, target, pairs in (("hi", "ur", places), ("ur", "hi", [p[::-1] for p in places])):
        task = f"{source} to {target}, names"
        word_row(task, pairs, source, target, make_converter(source, target))

    with TemporaryDirectory() as scratch:
        packs = arguments.packs or Path(scratch)
        if not pack_in(packs, "hi-pa").exists():
            retrain(corpus, packs)
        for source, target in (("hi", "ur"), ("ur", "hi")):
            lines = list(shared_words(corpus, source, target, half))
            score = partial(token_accuracy, lines, source=load_language(source))
            row(
                f"{source} to {target}, running text (stand-in)",
                score(make_converter(source, target, letters=True)),
                score(retrained_converter(packs, source, target)),
            )
        pairs = joined_words(corpus, "pa", "hi", half)
        converter = retrained_converter(packs, "pa", "hi")
        word_row("pa to hi, joined words (stand-in)", pairs, "pa", "hi", converter)

    for source, target in (("ta", "hi"), ("hi", "ta"), ("bn", "hi"), ("hi", "bn"), ("ur", "pa")):
        task = f"{source} to {target}, joined words (no bridge)"
        pairs = joined_words(corpus, source, target, half)
        word_row(task, pairs, source, target, make_converter(source, target))


if __name__ == "__main__":
    main()
