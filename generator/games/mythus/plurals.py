"""A count with its unit, in a result's text."""


def unit_for(count: int, plural: str) -> str:
    return plural.removesuffix("s") if count == 1 else plural


def counted(count: int, plural: str) -> str:
    return f"{count} {unit_for(count, plural)}"
