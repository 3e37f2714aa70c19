import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from likho.errors import InputError
from likho.user.keys import Key
from likho.user.options import OPTIONS
from likho.user.settings import Settings, SettingsError, SettingsFile


@pytest.fixture
def opened(likho_home):
    """Write the file, open it, and return it with the list of its notices."""

    def open_with(content):
        likho_home.mkdir(exist_ok=True)
        data = content.encode() if isinstance(content, str) else content
        (likho_home / "settings.toml").write_bytes(data)
        notices = []
        return SettingsFile(notices.append), notices

    return open_with


def test_reading_creates_nothing(likho_home):
    assert SettingsFile().current == Settings()
    assert len(Settings().menu) == 21
    assert not likho_home.exists()


def test_every_setting_is_checked_and_documented():
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
    assert list(OPTIONS) == list(Settings._fields)
    assert [name for name in OPTIONS if f"| `{name}` |" not in manual] == []


def test_a_change_reaches_another_reader_once():
    writer, reader = SettingsFile(), SettingsFile()
    writer.update(language="ta", languages=["ta", "hi"], switch_key=Key(" ", ctrl=True))
    assert [reader.refresh(), reader.refresh()] == [True, False]
    assert reader.current == writer.current
    assert (reader.current.menu, str(reader.current.switch_key)) == (["ta", "hi"], "Ctrl+Space")


def test_a_change_keeps_comments_mistakes_and_changes_made_meanwhile(opened):
    file, _ = opened("")
    file.path.write_text("# mine\ncandidates = 99  # too many\nnative_digits = true\n")
    file.update(enabled=False)
    assert file.path.read_text().startswith("# mine\ncandidates = 99  # too many\n")
    assert file.current == Settings(native_digits=True, enabled=False)


@pytest.mark.parametrize(
    "line",
    [
        *("candidates = 12", "candidates = true", 'completions = "no"', 'language = "xx"'),
        *('languages = "hi"', 'switch_key = "g"', 'switch_key = "Hyper+G"', "candidtes = 5"),
    ],
)
def test_a_bad_value_names_its_key_and_spoils_no_other(opened, line):
    file, (notice,) = opened(f"{line}\nnative_digits = true\n")
    assert line.split()[0] in notice
    assert file.current == Settings(native_digits=True)


def test_a_bad_value_is_refused_in_an_update(likho_home):
    with pytest.raises(SettingsError, match="candidates must be"):
        SettingsFile().update(candidates=0)
    assert not likho_home.exists()


@pytest.mark.parametrize("content", ['private = "yes"', "private = yes", "learning = 0"])
def test_doubt_about_privacy_stops_the_learning(opened, content):
    settings = opened(content)[0].current
    assert settings.private or not settings.learning


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("language = ", "cannot be read"),
        ("version = 2", "newer Likho"),
        (b"# \xff", "UTF-8"),
        ("#" * 70_000, "larger than"),
        ("a = " + "[" * 20_000, "cannot be read"),
    ],
    ids=["syntax", "newer", "encoding", "size", "depth"],
)
def test_an_unusable_file_is_never_overwritten(opened, content, cause):
    file, notices = opened(content)
    before = file.path.read_bytes()
    file.update(enabled=False)
    file.refresh()
    assert file.path.read_bytes() == before
    assert not file.current.enabled
    assert cause in notices[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad(opened, encoding):
    file, notices = opened('language = "TA"\r\nswitch_key = "ctrl + space"\r\n'.encode(encoding))
    file.update(candidates=5)
    expected = Settings(language="ta", switch_key=Key(" ", ctrl=True), candidates=5)
    assert (SettingsFile().current, notices) == (expected, [])


def test_version_1_still_opens(likho_home):
    shutil.copytree(Path(__file__).with_name("version-1"), likho_home)
    notices = []
    settings = SettingsFile(notices.append).current
    assert (settings.menu, settings.switch_key, notices) == (["hi", "ur"], Key("F9"), [])


@pytest.mark.parametrize("text", ["Ctrl+G", "Ctrl+Alt+Space", "F9", "Ctrl++", "Meta+PgDn"])
def test_a_key_reads_back_as_it_is_written(text):
    assert str(Key.parse(text)) == str(Key.parse(text.lower())) == text


@pytest.mark.parametrize("text", ["", "Ctrl", "Ctrl+", "Ctrl+GG", "Ctrl+क"])
def test_what_is_no_key(text):
    with pytest.raises(InputError):
        Key.parse(text)


VALUES = st.sampled_from(
    ["true", "-1", "5", "1e999", '"hi"', '["hi", [1]]', "{a = 1}", "1979-05-27", '"+"', "[]"]
)
NAMES = st.sampled_from([*OPTIONS, "version", "[table]\nenabled", "enabled.inner"])
LINES = st.builds("{} = {}".format, NAMES, VALUES) | st.text(max_size=10)


@given(st.lists(LINES, max_size=5).map("\n".join) | st.binary(max_size=30))
def test_any_file_gives_usable_settings(opened, content):
    file, _ = opened(content)
    file.update(enabled=False)
    assert not file.current.enabled
    for name, value in file.current._asdict().items():
        assert OPTIONS[name].read(value) == value
