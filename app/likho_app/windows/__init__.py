"""Typing into any Windows application.

The hook's thread asks the `gate` whether to hold each key and click. The `relay` takes what was
held to the composer, on Qt's thread, and sends finished text and unused keys on in order. These
modules decide, and run anywhere; `win32` has every call to Windows, behind `system.System`.
"""

# A window that has this property converts its own keys, so the hook leaves it alone.
CONVERTS_PROPERTY = "LikhoConverts"
