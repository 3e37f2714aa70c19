from hypothesis import given
from hypothesis import strategies as st
from PyQt6.QtCore import QPoint, QRect, QSize

from likho_app.qt.placement import GAP, place

SCREEN = QRect(0, 0, 1000, 800)
SIZE = QSize(200, 300)


def test_it_starts_under_the_word():
    assert place(SIZE, QRect(100, 50, 40, 20), SCREEN) == QPoint(100, 70 + GAP)


def test_right_to_left_it_ends_under_the_words_right_edge():
    assert place(SIZE, QRect(500, 50, 40, 20), SCREEN, right_to_left=True).x() == 340


def test_at_the_bottom_it_goes_above():
    assert place(SIZE, QRect(100, 700, 40, 20), SCREEN) == QPoint(100, 400 - GAP)


@given(st.integers(-2000, 2000), st.integers(0, 999), st.integers(0, 779), st.booleans())
def test_it_stays_on_any_screen_and_never_covers_the_word(origin, x, y, right_to_left):
    screen = SCREEN.translated(origin, -origin)
    word = QRect(x, y, 1, 20).translated(screen.topLeft())
    popup = QRect(place(SIZE, word, screen, right_to_left=right_to_left), SIZE)
    assert screen.contains(popup)
    assert not popup.intersects(word)
