"""The build's decisions. `installer/check` tries the installers themselves."""

import sys

import pytest

from installer import program, tools
from installer.frozen import trimming
from installer.frozen.user_path import edited

FOLDER = r"C:\Users\Asha\AppData\Local\Programs\Likho"


@pytest.mark.parametrize("path", ["", r"C:\a", r"%USERPROFILE%\bin;;C:\b;"])
def test_the_path_gains_the_folder_once_and_then_is_as_it_was(path):
    added = edited(path, FOLDER, wanted=True)
    assert added.startswith(path) and added.split(";")[-1] == FOLDER
    assert edited(added, FOLDER.upper() + "\\", wanted=True) == added
    assert edited(added, FOLDER, wanted=False) == path


def test_each_system_gets_its_own_requirements():
    linux, windows = (" ".join(program.requirements(name)) for name in ("linux", "win32"))
    assert "jeepney" in linux and "comtypes" not in linux
    assert "comtypes" in windows and "jeepney" not in windows
    assert "PyQt6" in linux and "PyQt6" in windows and "scikit" not in linux + windows


def test_a_library_stays_only_if_something_in_use_links_to_it():
    links = {
        "PyQt6/QtGui.abi3.so": ["libQt6Gui.so.6"],
        "Qt6/plugins/platforms/libqxcb.so": ["libxcb-cursor.so.0", "libX11.so.6"],
        "Qt6/plugins/imageformats/libqpdf.so": ["libQt6Pdf.so.6"],
        "libQt6Gui.so.6": ["libQt6Core.so.6"],
        **{name: [] for name in ("libQt6Core.so.6", "libQt6Pdf.so.6")},
    }
    entries = [(name, name, "EXTENSION" if "abi3" in name else "BINARY") for name in links]
    entries += [(name, f"/lib/{name}", "BINARY") for name in ("libxcb-cursor.so.0", "libX11.so.6")]
    kept = trimming.libraries(entries, lambda file: links.get(file, ()))
    assert {entry[0] for entry in set(entries) - set(kept)} == {
        "Qt6/plugins/imageformats/libqpdf.so",
        "libQt6Pdf.so.6",
        "libX11.so.6",
    }


def test_tools_are_fetched_again_only_after_a_change_or_a_failure(tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "ROOT", tmp_path)
    folder, made = tmp_path / "tools", []

    def make():
        folder.mkdir()
        made.append(folder)
        if len(made) == 1:
            raise tools.BuildError

    with pytest.raises(tools.BuildError):
        tools.make_once(folder, ["a"], make)
    for recipe in ("a", "a", "b"):
        tools.make_once(folder, [recipe], make)
    assert len(made) == 3


def test_a_failed_step_shows_what_it_printed():
    with pytest.raises(tools.BuildError, match=r"no such tool$"):
        tools.run(sys.executable, "-c", "raise SystemExit('no such' + ' tool')")
