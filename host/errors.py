"""The error for anything that a user can mend."""


class InputError(Exception):
    """A wrong flag, name or file. The message is one line that names the cause."""
