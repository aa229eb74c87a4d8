"""`GameValue`, the one type in the core that mypy doesn't check.

It is what a procedure reads from a `Record`, a formula or another tool. Only the game's data can
say whether that is a number, words or an entry, and the compiler has checked the data, so a
procedure needn't check it again. The core holds such a value as an `object`.
"""

# An alias made by assignment would make mypy choose the first of a function's overloads.
from typing import Any as GameValue

__all__ = ["GameValue"]
