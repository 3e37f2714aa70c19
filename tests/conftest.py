import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "likho",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("likho")
# Tests that need a real display start their own; the rest must not touch the developer's.
os.environ["QT_QPA_PLATFORM"] = "offscreen"


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the fault tests at full length")


@pytest.fixture(scope="session")
def long(request):
    """Whether the seeded fault tests run at full length."""
    return request.config.getoption("--long")


@pytest.fixture(autouse=True)
def likho_home(tmp_path, monkeypatch):
    """Every test gets user files of its own."""
    home = tmp_path / "likho-home"
    monkeypatch.setenv("LIKHO_HOME", str(home))
    return home


@pytest.fixture
def written(likho_home):
    """Read all that Likho has stored, in lower case."""
    return lambda: b"".join(
        path.read_bytes().lower() for path in likho_home.rglob("*") if path.is_file()
    )


@pytest.fixture
def likho_command():
    """Run the real command. Input may be text or bytes; output comes back as text, ends kept."""

    def run(*words, stdin="", **options):
        result = subprocess.run(
            [sys.executable, "-m", "likho_app", *map(str, words)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            timeout=600,
            **options,
        )
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        return result

    return run
