import struct
import zlib
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from likho.errors import PackError
from likho.model import pack as pack_module
from likho.model.pack import read_pack, read_sections, shipped_pack, write_pack
from likho.scripts import language_codes, load_language
from likho.suggest.transliterator import Transliterator

FIXTURES = Path(__file__).parents[1] / "fixtures"
SMALL_PACK = FIXTURES / "pack-1.likho"


def use_everything(path):
    words = Transliterator(load_language("hi"), path)
    for roman in ("mera", "namsate", "h", "kitaab", "q" * 64):
        words.to_native(roman, "मेरा")
        words.completions(roman)
        words.roman_cost(roman)
    words.best_path(["mera", "naam"])
    words.next_words("मेरा")
    words.to_roman("कमल")
    words.vocabulary.cost("नाम", "मेरा")


@pytest.mark.parametrize("version", range(1, pack_module.FORMAT_VERSION + 1))
def test_a_pack_of_every_format_version_opens(version):
    words = Transliterator(load_language("hi"), FIXTURES / f"pack-{version}.likho")
    assert [words.to_native(roman)[0][0] for roman in ("mera", "kitab", "gotim")] == [
        "मेरा",
        "किताब",
        "गोतिम",
    ]
    assert words.to_roman("कमल")[0][0] == "kamal"


def test_shipped_packs_keep_to_their_sizes():
    folder = shipped_pack("en").parent
    assert max(shipped_pack(code).stat().st_size for code in language_codes()) <= 6_000_000
    assert sum(path.stat().st_size for path in folder.iterdir()) <= 70_000_000


def test_sections_come_back_as_written(tmp_path):
    sections = {"a.b": b"\1\0\2\0", "empty": b"", "text": "नाम".encode()}
    write_pack(tmp_path / "p", sections)
    pack = read_pack(tmp_path / "p")
    assert list(pack.part("a").array("b", "H")) == [1, 2]
    assert (pack.data("empty"), pack.text("text")) == (b"", "नाम")


def with_checksum(data):
    return data[:12] + struct.pack("<I", zlib.crc32(data[16:])) + data[16:]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a Likho pack"),
        (lambda data: b"roman,word\n" * 9, "not a Likho pack"),
        (lambda data: data[:-1], "checksum"),
        (lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:], "checksum"),
        (lambda data: data[:8] + struct.pack("<I", 99) + data[12:], "newer Likho"),
        (lambda data: with_checksum(data[:18]), "index"),
        (lambda data: with_checksum(data[:-400]), "does not unpack"),
    ],
)
def test_damage_is_named(tmp_path, damage, cause):
    path = tmp_path / "hi.likho"
    path.write_bytes(damage(SMALL_PACK.read_bytes()))
    with pytest.raises(PackError, match=cause) as error:
        use_everything(path)
    assert str(path) in str(error.value)


def test_another_languages_pack_is_refused():
    with pytest.raises(PackError, match="is for 'hi', not 'ta'"):
        Transliterator(load_language("ta"), SMALL_PACK)


def test_a_pack_that_would_unpack_to_too_much_is_refused_unread(tmp_path, monkeypatch):
    write_pack(tmp_path / "p", {"zeros": bytes(2000)})
    monkeypatch.setattr(pack_module, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(PackError, match="unpacks to over"):
        read_pack(tmp_path / "p")


def mutated(data, random):
    data = bytearray(data)
    kind = random.randrange(5)
    if kind == 0:
        return bytes(data[: random.randrange(len(data) + 1)])
    if kind == 1:
        return bytes([random.choice([0, 1, 127, 255])]) * len(data)
    if kind == 2:
        return bytes(data) + random.randbytes(random.choice([1, 8, 800]))
    for _ in range(random.choice([1, 5, 200]) if data else 0):
        data[random.randrange(len(data))] = random.randrange(256)
    return bytes(data)


def test_nonsense_behind_a_valid_checksum_is_only_ever_a_pack_error(tmp_path, long, monkeypatch):
    monkeypatch.setattr(pack_module, "_COMPRESSION_LEVEL", 1)
    sections, random, refused = dict(read_sections(SMALL_PACK)), Random(0), 0
    rounds = len(sections) * (100 if long else 4)
    for number in range(rounds):
        name = sorted(sections)[number % len(sections)]
        write_pack(tmp_path / "p", sections | {name: mutated(sections[name], random)})
        try:
            use_everything(tmp_path / "p")
        except PackError:
            refused += 1
    assert 0 < refused < rounds  # some damage must reach the models and merely mislead them


def test_a_mangled_index_is_only_ever_a_pack_error(tmp_path, long):
    data, random, opened = SMALL_PACK.read_bytes(), Random(0), 0
    rounds = 3000 if long else 150
    for _ in range(rounds):
        at = random.randrange(16, 1500)
        mangled = data[:at] + random.choice([b"-", b"9", b" ", b"\n", b"\xff"]) + data[at + 1 :]
        (tmp_path / "p").write_bytes(with_checksum(mangled))
        with suppress(PackError):
            use_everything(tmp_path / "p")
            opened += 1
    assert opened < rounds / 2
