import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from likho import files
from likho.errors import InputError


@given(st.lists(st.text("aक\r\n\u2028", max_size=6)))
def test_lines_join_to_the_text_wherever_the_pieces_are_cut(pieces):
    expected = io.StringIO("".join(pieces), newline="\n").readlines()
    assert list(files.split_lines(pieces, "test")) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_marked_encodings_are_read(tmp_path, encoding):
    (tmp_path / "f").write_bytes("नाम\r\nb".encode(encoding))
    assert list(files.read_lines(tmp_path / "f")) == ["नाम\r\n", "b"]


def test_other_encodings_are_refused(tmp_path):
    (tmp_path / "f").write_bytes("café au lait".encode("cp1252"))
    with pytest.raises(InputError, match="not UTF-8"):
        files.read_text(tmp_path / "f")


def test_an_endless_line_is_refused():
    with pytest.raises(InputError, match="line of over"):
        list(files.split_lines(iter(lambda: "x" * 65536, None), "test"))


def test_a_failed_write_leaves_the_file_and_no_draft(tmp_path):
    (tmp_path / "f").write_text("old")
    with pytest.raises(RuntimeError), files.replacing(tmp_path / "f") as stream:
        stream.write(b"new")
        raise RuntimeError
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"f": "old"}


def test_a_link_and_the_permissions_survive(tmp_path):
    target, link = tmp_path / "f", tmp_path / "link"
    target.write_text("old")
    target.chmod(0o640)
    link.symlink_to(target)
    with files.replacing(link) as stream:
        stream.write(b"new")
    assert link.is_symlink()
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o640)
