"""The pieces of armor worn, added up by Strike Location and damage type."""

from fractions import Fraction

from rulebinder.core import Record, Run, ToolError, slugify

BY_AREA = "Ultra, Super, Vital, Non-Vital"
DAMAGE_TYPES = ("piercing", "cutting", "blunt", "fire", "chemical", "stunning", "electrical")


def points_at(run: Run, pieces: list[Record], damage_type: str, place: int, *, bronze: bool) -> int:
    """`place` is the number of a row of Strike Location."""
    share = Fraction(run.numbers_of("armor-sheet")["bronze_percent"], 100) if bronze else 1
    area = slugify(run.rows("strike-location")[place]["area"])
    return sum(int(piece[damage_type] * share) for piece in pieces if area in piece["covers"])


def armor_sheet(run: Run, *, pieces: list[Record], bronze: bool, height: int) -> None:
    for form in ("helmet", "shield"):
        if sum(piece["form"] == form for piece in pieces) > 1:
            raise ToolError(f"Only one {form} counts at a time.")
    names = [piece.name for piece in pieces]
    for name in names:
        if names.count(name) > 1:
            raise ToolError(f"{name} is listed twice, and counts only once.")
    numbers = run.numbers
    places = range(len(run.rows("strike-location")))
    averages = {}
    for damage_type in DAMAGE_TYPES:
        lost = [piece.name for piece in pieces if piece.is_gap(damage_type)]
        # Lost minor ratings shouldn't hold up a result that is wanted for weapons.
        if lost and damage_type not in DAMAGE_TYPES[:3]:
            run.show(damage_type, f"(gap) for {'; '.join(lost)}", group=BY_AREA)
            continue
        points = [points_at(run, pieces, damage_type, place, bronze=bronze) for place in places]
        run.show(damage_type, ", ".join(map(str, points)), group=BY_AREA)
        averages[damage_type] = int(Fraction(sum(points), len(points)))
    for damage_type, average in averages.items():
        run.show(f"{damage_type}_average", average, label=damage_type.title(), group="Average")
    extra_height = max(0, height - numbers["usual_height"]) // numbers["height_step"]
    for field, label, times in (
        ("speed_penalty", "Speed Factor penalty", 1),
        ("price", "Price in BUCs", 1 + extra_height),
    ):
        lost = [piece.name for piece in pieces if piece.is_gap(field)]
        known = times * sum(piece[field] or 0 for piece in pieces if not piece.is_gap(field))
        value = f"{known}, plus (gap) for {'; '.join(lost)}" if lost else known
        run.show(field, value, label=label, group="Burden")
    if any(piece["form"] == "shield" for piece in pieces):
        run.step("The shield counts only from the front or its own side.")
    run.say(", ".join(str(piece) for piece in pieces) or "No armor")
