"""The one way in which Likho reads users' text and replaces their files."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path

import webencodings

from likho.errors import InputError

# A whole novel saved as one line has about two million characters.
MAX_LINE_LENGTH = 10_000_000
_CHUNK_BYTES = 1 << 16


def decode(stream: BufferedIOBase, name: str) -> Iterator[str]:
    """Yield a stream's text as it arrives: strict UTF-8, or UTF-16 after a byte-order mark."""
    chunks = iter(lambda: stream.read1(_CHUNK_BYTES), b"")
    try:
        yield from webencodings.iter_decode(chunks, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        raise InputError(f"{name} is not UTF-8 or UTF-16 text; save it as UTF-8") from error


def split_lines(pieces: Iterable[str], name: str) -> Iterator[str]:
    """Regroup pieces of text into lines, each with its own line end."""
    unfinished: list[str] = []
    length = 0
    for piece in pieces:
        *finished, rest = piece.split("\n")
        if length + len(finished[0] if finished else rest) > MAX_LINE_LENGTH:
            raise InputError(f"{name} has a line of over {MAX_LINE_LENGTH:,} characters")
        if finished:
            finished[0] = "".join(unfinished) + finished[0]
            unfinished, length = [], 0
            for line in finished:
                yield line + "\n"
        unfinished.append(rest)
        length += len(rest)
    if length:
        yield "".join(unfinished)


def stream_lines(stream: BufferedIOBase, name: str) -> Iterator[str]:
    """Yield a stream's lines, each with its own line end. Errors call the stream `name`."""
    return split_lines(decode(stream, name), name)


def read_lines(path: Path) -> Iterator[str]:
    """Yield a file's lines, each with its own line end."""
    with path.open("rb") as stream:
        yield from stream_lines(stream, str(path))


def read_text(path: Path) -> str:
    """Return a file's text with its line ends as they are."""
    with path.open("rb") as stream:
        return "".join(decode(stream, str(path)))


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BufferedIOBase]:
    """Open a stream whose bytes replace `path` all at once, or not at all if the block fails.

    A link keeps pointing at the file, and the file keeps its permissions. A `private` file is
    readable by its owner alone.
    """
    if path.exists() and not path.is_file():
        with path.open("wb") as device:  # such as /dev/stdout, which must not be renamed over
            yield device
        return
    target = path.resolve()
    kept_mode = target.stat().st_mode & 0o777 if target.exists() and not private else None
    mode = 0o600 if private or kept_mode is not None else 0o666
    draft = target.with_name(f".likho-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if kept_mode is not None:
            draft.chmod(kept_mode)
        draft.replace(target)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)  # the draft's name means nothing to the user
        raise
    finally:
        draft.unlink(missing_ok=True)
