"""The calls to Windows. These modules load only there, and decide as little as they can."""
