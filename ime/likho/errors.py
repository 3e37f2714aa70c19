"""Mistakes that a user can mend. Each message is one line that names the cause."""


class LikhoError(Exception):
    """The base of every error that Likho raises on purpose."""


class UnknownLanguageError(LikhoError, ValueError):
    """A language code that has no description file."""


class PackError(LikhoError):
    """A pack that is missing, damaged or from a newer release."""


class InputError(LikhoError, ValueError):
    """A file or an argument that is malformed, or past a stated limit."""
