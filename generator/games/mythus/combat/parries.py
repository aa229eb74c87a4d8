"""A parry within an attack."""

from rulebinder.core import Record, Run, ToolError

THROWN = {"Knife": "Medium thrown weapon", "Dart": "Small thrown weapon"}
STARS = {
    "throwing-star-small": "Small thrown weapon",
    "throwing-star-large": "Medium thrown weapon",
}


def parry_row(run: Run, weapon: Record) -> Record:
    if weapon["use"] == "thrown":
        name = STARS.get(weapon.id) or THROWN.get(weapon["sub_area"], "Large thrown weapon")
    else:
        name = "Hand weapon" if weapon["use"] == "hand" else "Arrow, bolt or sling stone"
    return run.lookup("parries", name)


def refuse_parry(using: str, bac: int | None, attack: Record) -> None:
    if using == "no-parry":
        return
    if bac is None:
        raise ToolError(f"A parry needs the target's BAC with a {using}.")
    if not attack[using]:
        raise ToolError(f"{attack.name} can't be parried with a {using}.")


def parries(run: Run, using: str, bac: int, attack: Record, *, special: bool) -> bool:
    result = run.part(_parry, using, bac, attack.id, special)
    run.show("parried", result == "parried")
    if result == "fumbled":
        run.step("The parry is a Special Failure, so the GM may add a mishap, such as full damage.")
    return result == "parried"


def _parry(run: Run, using: str, bac: int, attack: str, special: bool) -> str:
    rolled = run.check("Parry", "parry", bac=bac, attack=attack, using=using, special_hit=special)
    return str(rolled["outcome"])
