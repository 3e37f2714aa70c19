"""What the checks of both installers share."""

import subprocess
from functools import partial

from installer.tools import DIST, WORK
from likho.scripts import language_codes, load_language
from likho_app.cli.main import COMMANDS
from tests.desktop import LIKHO

MOST_BYTES = 120_000_000
SCREENSHOTS = WORK / "screenshots"
SENTENCE, CONVERTED = "mera naam raam hai. ", "मेरा नाम राम है। "
# For comparing one build with another: the answers need not be right, only the same.
WORDS = [
    "namaste",
    "kamal",
    "bharat",
    "pustakalaya",
    "vishwavidyalayam",
    "nhi",
    "office",
    "sita",
    "raghunathapuram",
]


def product(pattern):
    """The file in dist/, whose size is printed and checked."""
    (path,) = DIST.glob(pattern)
    size = path.stat().st_size
    print(f"\n{path.name}: {size / 1e6:.1f} MB")
    assert size <= MOST_BYTES
    return path


def output(*command, stdin="", **options):
    return subprocess.run(
        command, input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=True, **options
    ).stdout


def check_commands(installed, system, scratch):
    """`installed` runs a `likho` command line and returns its output, as the source must."""
    # The copy that was frozen. Here, that of Windows runs uncompiled.
    source = {"PYTHONPATH": str(WORK / system / "packages"), "LIKHO_HOME": str(scratch)}
    unfrozen = partial(output, *LIKHO, env=source)
    assert installed("--version").endswith("(compiled)\n")
    assert len(language_codes()) == 21
    for code in language_codes():
        command = ("suggest", "-l", code, load_language(code).sample[0], *WORDS)
        answer = installed(*command)
        assert "\t" in answer, f"{code} has no candidates"
        assert answer == unfrozen(*command), code
    for command, text in (
        (("convert", "--from", "roman", "--to", "hi"), SENTENCE),
        (("convert", "--from", "hi", "--to", "roman"), CONVERTED),
        (("convert", "--from", "hi", "--to", "gu", "--letters"), CONVERTED),
        (("label", "-l", "hi"), SENTENCE),
    ):
        assert installed(*command, stdin=text) == unfrozen(*command, stdin=text), command
    (letter := scratch / "letter.txt").write_text(CONVERTED, "utf-8")
    assert CONVERTED.strip() in installed("search", "-l", "hi", "naam", letter)
    for name in COMMANDS:
        assert installed(name, "--help").startswith(f"usage: likho {name}")


def screenshot(desktop, name):
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    desktop.screenshot(SCREENSHOTS / f"{name}.png")
