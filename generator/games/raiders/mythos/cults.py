"""A cultist, and what is rumored of an Ancient One."""

from rulebinder.core import Line, Record, Run

from ..characters.attributes import ATTRIBUTES, derived_from
from ..characters.backgrounds import personal_name
from ..characters.outfit import weapon_lines

SKILLS = ("deceit", "detection", "evade", "fortitude", "stealth", "unarmed", "willpower")
METHOD = "Fighting Method (Cultist)"
FIGURES = {
    "hit_points": "Hit Points",
    "wound": "Wound",
    "action_points": "Action Points",
    "initiative": "Initiative",
    "damage_modifier": "Damage Modifier",
    "essence_points": "Essence Points",
}
STORED = (
    *("name", "role", "profession", "ancient_one", "known_as", "wants", "skills"),
    *("hit_points", "action_points", "initiative", "essence_points", "weapons_carried"),
    *ATTRIBUTES,
)


def testimony(run: Run) -> None:
    master = _master(run, "")
    count = master["testimonies"]
    number = run.number("testimony", lambda: run.choose(range(1, count + 1)), 1, count)
    run.say(f"{master}: testimony {number} of {count}")


def cultist(run: Run, *, leader: bool) -> None:
    name = personal_name(run, "")
    subtype = run.row("subtype", "cultist-subtypes")
    run.show("role", subtype["role"])
    run.pick("profession", run.entries("professions"), label="By day")
    master = _master(run, "Cult")
    drives = _drives(run, leader=leader)
    scores = _attributes(run)
    score = run.formula(run.lookup("motivator-scores", "Drive")["base"], scores)
    run.show("drive_score", score, unit="%", rolls="skill-check", group="Cult")
    derived = derived_from(run, scores)
    for figure, label in FIGURES.items():
        run.show(figure, derived[figure], label=label, group="Combat")
    skills = [run.entry("skills", skill) for skill in SKILLS]
    lines = [Line(skill, run.formula(skill["base"], scores), "", "skill-check") for skill in skills]
    run.show("skills", lines, label="Base skills", group="Combat")
    common = (one for one in run.entries("skills") if one["type"] == "common" and one["base"])
    trained = {skill.name: run.formula(skill["base"], scores) for skill in common}
    trained[METHOD] = run.formula(run.entry("skills", "fighting-method")["base"], scores)
    run.show("skill_scores", trained, hidden=True)
    carried = run.picks(
        "weapons_carried",
        run.entries("weapons"),
        None,
        lambda: run.draw("cultist-arms")["weapons"],
        group="Combat",
    )
    arms = weapon_lines(run, carried, trained, derived["damage_modifier"])
    run.show("weapons", arms, group="Combat")
    outlook = " and ".join(drive.name.lower() for drive in drives)
    run.say(f"{name}, {outlook} {subtype.name.lower()} in the cult of {master}")


def cult(run: Run) -> None:
    master = _master(run, "")
    size = run.number("size", run.numbers["members"], 1, run.numbers["most_members"])
    shared = {"ancient_one": master, "known_as": run.values["known_as"]}
    members = [run.tool("cultist", leader=not number, **shared) for number in range(size)]
    for number, member in enumerate(members, 1):
        figures = ", ".join(f"{label} {member[key]}" for key, label in FIGURES.items())
        title = f"{member['subtype'].name}{', and the leader' if number == 1 else ''}"
        lines = [Line(title, figures), *member["weapons"]]
        run.show(f"member_{number}", lines, label=member["name"], group="Members")
    sheets = [member | {"skills": member["skill_scores"]} for member in members]
    run.show("members", [{key: one[key] for key in STORED} for one in sheets], hidden=True)
    run.say(f"{size} in the cult of {master}")


def _master(run: Run, group: str) -> Record:
    master = run.pick("ancient_one", run.entries("ancient-ones"), label="Ancient One", group=group)
    run.pick("known_as", master["epithets"], group=group)
    return master


def _drives(run: Run, *, leader: bool) -> list[Record]:
    drives = [run.row("drive", "cultist-drives", group="Cult")]
    if leader:
        others = [row for row in run.rows("cultist-drives") if row.name != drives[0].name]
        drives.append(run.pick("second_drive", others, group="Cult"))
    run.show("wants", "; ".join(drive["aim"] for drive in drives), group="Cult")
    themes = "; ".join(drive["theme"] for drive in drives)
    run.show("theme", themes, label="Corruptive theme", group="Cult")
    return drives


def _attributes(run: Run) -> dict[str, int]:
    highest = run.numbers_of("creature")["highest_attribute"]
    return {
        name: run.number(
            name, run.entry("attributes", name)["roll"], 1, highest, group="Attributes"
        )
        for name in ATTRIBUTES
    }
