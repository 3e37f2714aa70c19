"""The pack file and the statistical models in it.

A module with a .pxd file beside it is compiled by the build, and also runs as it is. Such modules
keep to integer costs and flat arrays, so that both ways give the same answers. Bounds checks stay
on when compiled: a pack with a valid checksum may still hold nonsense.
"""

# A cost is -ln(probability) in eighths, which fits a byte and is finer than the models' own error.
COST_SCALE = 8


def is_compiled() -> bool:
    """Whether the hot loops run as machine code."""
    from likho.model import decoder

    return not str(decoder.__file__).endswith(".py")
