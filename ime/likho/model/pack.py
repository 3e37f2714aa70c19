"""The pack file: named, compressed byte sections behind a versioned, checksummed header.

magic (8 bytes) | version | CRC-32 of all that follows | length of the index | index | sections

The three numbers are 32-bit and little-endian, as are the arrays in sections. The index is UTF-8
text, with a line for each section in order: its name, stored size and unpacked size.
"""

import struct
import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import wraps
from pathlib import Path
from typing import Concatenate, Literal, ParamSpec, Protocol, TypeVar

import likho_resources
import zstandard

from likho.errors import PackError
from likho.files import replacing

FORMAT_VERSION = 1
SUFFIX = ".likho"
# Ten times the largest pack that Likho ships, stored and unpacked.
MAX_FILE_BYTES = 60_000_000
MAX_UNPACKED_BYTES = 150_000_000

_MAGIC = b"LIKHO\r\n\x1a"
_HEADER = struct.Struct("<8sII")
_INDEX_LENGTH = struct.Struct("<I")
_COMPRESSION_LEVEL = 19

# What reading nonsense raises, in compiled code as well.
_DAMAGE = (IndexError, ValueError, ArithmeticError, TypeError)


class Pack:
    """Sections by name. A model reads its own through `part`."""

    def __init__(self, sections: Mapping[str, bytes], name: str, prefix: str = "") -> None:
        self._sections = sections
        self._prefix = prefix
        self.name = name

    def part(self, name: str) -> "Pack":
        return Pack(self._sections, self.name, f"{self._prefix}{name}.")

    def data(self, section: str) -> bytes:
        try:
            return self._sections[self._prefix + section]
        except KeyError:
            raise self.damaged(f"it has no section {self._prefix}{section}") from None

    def array(self, section: str, typecode: Literal["B", "b", "H", "i"] = "B") -> memoryview:
        return memoryview(self.data(section)).cast(typecode)

    def reals(self, section: str) -> "memoryview[float]":
        return memoryview(self.data(section)).cast("d")

    def text(self, section: str) -> str:
        return self.data(section).decode()

    def damaged(self, cause: str = "its tables do not agree") -> PackError:
        return _damaged(self.name, cause)


class _ReadsPack(Protocol):
    @property
    def pack(self) -> Pack: ...


_Reader = TypeVar("_Reader", bound=_ReadsPack)
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def reports_damage(
    method: Callable[Concatenate[_Reader, _Arguments], _Result],
) -> Callable[Concatenate[_Reader, _Arguments], _Result]:
    """Make a method raise PackError when its object's pack has tables that do not fit together."""

    @wraps(method)
    def guarded(self: _Reader, /, *given: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
        try:
            return method(self, *given, **named)
        except _DAMAGE:
            # The cause is dropped, since its message could quote what was typed.
            raise self.pack.damaged() from None

    return guarded


class _StoredSections(Mapping[str, bytes]):
    """Unpacks a section when it is asked for, so that typing never pays for romanising."""

    def __init__(self, body: memoryview, name: str) -> None:
        self._name = name
        self._frames: dict[str, tuple[memoryview, int]] = {}
        offset = _INDEX_LENGTH.size + _INDEX_LENGTH.unpack_from(body)[0]
        for line in str(body[_INDEX_LENGTH.size : offset], "utf-8").splitlines():
            section, stored, unpacked = line.split()
            self._frames[section] = body[offset : offset + int(stored)], int(unpacked)
            offset += int(stored)
        if sum(abs(size) for _, size in self._frames.values()) > MAX_UNPACKED_BYTES:
            raise _damaged(name, f"it unpacks to over {MAX_UNPACKED_BYTES:,} bytes")

    def __getitem__(self, section: str) -> bytes:
        frame, size = self._frames[section]
        try:
            if zstandard.frame_content_size(frame) == size >= 0:
                return zstandard.decompress(frame)
        except zstandard.ZstdError:
            pass
        raise _damaged(self._name, f"section {section} does not unpack")

    def __iter__(self) -> Iterator[str]:
        return iter(self._frames)

    def __len__(self) -> int:
        return len(self._frames)


def _damaged(name: str, cause: str) -> PackError:
    return PackError(f"the pack {name} is damaged: {cause}")


def shipped_pack(name: str) -> Path:
    """Where the pack of that name is installed."""
    return Path(likho_resources.__file__).parent / "packs" / f"{name}{SUFFIX}"


def read_sections(path: Path) -> Mapping[str, bytes]:
    try:
        with path.open("rb") as stream:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise PackError(f"{path} is not a Likho pack: it has over {MAX_FILE_BYTES:,} bytes")
            header = stream.read(_HEADER.size)
            if len(header) < _HEADER.size or not header.startswith(_MAGIC):
                raise PackError(f"{path} is not a Likho pack, or its header is damaged")
            body = stream.read()
    except OSError as error:
        raise PackError(f"cannot read the pack {path}: {error.strerror}") from error
    _, version, checksum = _HEADER.unpack(header)
    if version != FORMAT_VERSION:
        raise PackError(
            f"the pack {path} has format {version}, and this Likho reads format {FORMAT_VERSION}: "
            "it is damaged or needs a newer Likho"
        )
    if zlib.crc32(body) != checksum:
        raise _damaged(str(path), "its checksum does not match")
    try:
        return _StoredSections(memoryview(body), str(path))
    except (ValueError, struct.error) as error:
        raise _damaged(str(path), "its index cannot be read") from error


def read_pack(path: Path) -> Pack:
    return Pack(read_sections(path), str(path))


def write_pack(path: Path, sections: Mapping[str, bytes]) -> None:
    frames = {
        name: zstandard.compress(sections[name], _COMPRESSION_LEVEL) for name in sorted(sections)
    }
    index = "".join(
        f"{name} {len(frame)} {len(sections[name])}\n" for name, frame in frames.items()
    ).encode()
    body = b"".join([_INDEX_LENGTH.pack(len(index)), index, *frames.values()])
    with replacing(path) as stream:
        stream.write(_HEADER.pack(_MAGIC, FORMAT_VERSION, zlib.crc32(body)) + body)
