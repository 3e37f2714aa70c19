import pytest
from hypothesis import given
from hypothesis import strategies as st

from likho_app.windows.monitors import Monitor, to_logical, to_mouse_units
from likho_app.windows.system import Box

# A laptop at 150%, a 4K screen at 200% on its right, and a plain one on its left, set higher.
MONITORS = [
    Monitor(Box(0, 0, 1280, 720), 1.5),
    Monitor(Box(1920, 0, 1920, 1080), 2.0),
    Monitor(Box(-1600, -200, 1600, 900), 1.0),
]


@pytest.mark.parametrize(
    ("physical", "logical"),
    [
        (Box(300, 600, 1, 30), Box(200, 400, 1, 20)),
        (Box(1800, 900, 1, 30), Box(1200, 600, 1, 20)),  # beyond the laptop's logical width
        (Box(2920, 2000, 2, 40), Box(2420, 1000, 1, 20)),
        (Box(-1500, -100, 1, 20), Box(-1500, -100, 1, 20)),
        (Box(300, 1200, 1, 30), Box(200, 700, 1, 20)),  # a window that hangs below the screen
    ],
)
def test_a_caret_is_scaled_by_its_own_monitor(physical, logical):
    assert to_logical(physical, MONITORS) == logical


@given(st.integers(-1600, 5759), st.integers(-200, 2159))
def test_a_click_is_replayed_on_its_own_pixel(x, y):
    desktop = Box(-1600, -200, 7360, 2360)
    across, down = to_mouse_units(x, y, desktop)
    assert desktop.x + across * desktop.width // 65536 == x
    assert desktop.y + down * desktop.height // 65536 == y
