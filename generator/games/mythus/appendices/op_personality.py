"""An Other Persona's Personality Characteristics, and what it takes to provoke them."""

from rulebinder.core import Line, Run

INTELLECTUAL = ("ego", "temperament", "beliefs")
EMOTIONAL = ("libido", "sensuality", "apprehension")
PROVOCATIONS = {
    "Ego and Temperament": ("ego", "temperament"),
    "Ego and Beliefs": ("ego", "beliefs"),
    "All intellectual": INTELLECTUAL,
    "Libido and Sensuality": ("libido", "sensuality"),
    "Libido and Apprehension": ("libido", "apprehension"),
    "All emotional": EMOTIONAL,
    "All six": INTELLECTUAL + EMOTIONAL,
}


def generate(run: Run) -> None:
    run.say(add_personality(run))


def add_personality(run: Run, group: str = "Personality") -> str:
    """Puts a personality in any generator's result, and gives it in a few words."""
    control = run.number(
        "self_control", lambda: _rolled_control(run), label="Self Control", group=group
    )
    rows = {name: run.row(name, f"op-{name}", group=group) for name in INTELLECTUAL + EMOTIONAL}
    modifiers = {name: row["modifier"] for name, row in rows.items()}
    lines = []
    for label, names in PROVOCATIONS.items():
        rating = control + sum(modifiers[name] for name in names)
        drive = sum(modifiers[name] for name in names if name in ("ego", "libido"))
        lines.append(Line(label, rating, rolls="op-reaction", inputs={"drive": drive}))
    label = "Self Control when provoked"
    run.show("provocations", lines, label=label, group=group, rests_on=("self_control",))
    return "; ".join(row.name for row in rows.values()) + "."


def _rolled_control(run: Run) -> int:
    row = run.draw("op-self-control")
    lost = row.is_gap("rating")
    return int(run.numbers_of("op-personality")["lost_rating"] if lost else row["rating"])
