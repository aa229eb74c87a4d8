"""What stops a command, other than the rules."""


class UserError(Exception):
    """A problem in the input or on the machine. The message says what to do about it."""
