"""From a corpus, or a user's own files, to packs on disk."""

from collections.abc import Callable, Sequence
from pathlib import Path

from likho.errors import InputError
from likho.model.pack import SUFFIX, write_pack
from likho.scripts import load_language
from likho.training.corpus import ENGLISH, Corpus, Speech, lines_of, read_corpus
from likho.training.own_pairs import read_own_pairs
from likho.training.recipe import train_english, train_language

Report = Callable[[str], None]

ENGLISH_CODE = "en"


def pack_in(folder: Path, code: str) -> Path:
    return folder / f"{code}{SUFFIX}"


def build_english(root: Path, output: Path) -> None:
    write_pack(output, train_english(read_corpus(root / ENGLISH_CODE, ENGLISH)))


def build_language(
    code: str,
    output: Path,
    root: Path | None,
    report: Report,
    pairs: Sequence[Path] = (),
    texts: Sequence[Path] = (),
) -> None:
    """Train on the corpus at `root`, on files of pairs and of native text, or on both."""
    language = load_language(code)
    speech = Speech.of(language)
    if not output.parent.is_dir() or output.is_dir():
        raise InputError(
            f"cannot write the pack {output}: it is a folder, or its folder is missing"
        )
    if output.exists() and any(output.samefile(path) for path in (*pairs, *texts)):
        raise InputError(f"the pack would overwrite {output}, which it is trained on")
    own = {f"own {at}": read_own_pairs(path, language) for at, path in enumerate(pairs)}
    corpus = read_corpus(root / code, speech) if root else Corpus()
    corpus.pairs |= own
    for at, path in enumerate(texts):
        corpus.add_text(f"own text {at}", lines_of(path), speech)
        if not corpus.words[-1].weights:
            raise InputError(f"{path} has no {language.name} words")
    write_pack(output, train_language(language, corpus, root, report))
