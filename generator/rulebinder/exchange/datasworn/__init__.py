"""Datasworn packages, in formats 0.0.10 and 0.1.0.

`catalogue` first gives every thing its address, so that a link can lead to any of them. `entries`,
`tables`, `moves` and `sites` then write the things, and `omissions` names what none of them read.
"""

from .packages import import_datasworn, is_datasworn

__all__ = ["import_datasworn", "is_datasworn"]
