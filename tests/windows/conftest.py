import pytest

from tests.composer.small_model import use_small_model


@pytest.fixture(autouse=True)
def small_model(monkeypatch):
    use_small_model(monkeypatch)
