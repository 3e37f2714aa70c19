"""A terminal never says that it is asking for a password, but the command before it does."""

from likho.user.keys import Key

_ASKING_COMMANDS = frozenset(("sudo", "su", "doas", "ssh", "scp", "sftp", "passwd", "login"))


class PasswordPrompt:
    """After such a command, the rest of its line and the next line pass untouched."""

    def __init__(self) -> None:
        self._lines_left = 0

    @property
    def is_expected(self) -> bool:
        return self._lines_left > 0

    def see_commit(self, text: str) -> None:
        if text in _ASKING_COMMANDS:
            self._lines_left = 2

    def see_key(self, key: Key) -> None:
        if key.matches(Key("c", ctrl=True)):
            self._lines_left = 0
        elif key.name == "Enter" and self._lines_left:
            self._lines_left -= 1
