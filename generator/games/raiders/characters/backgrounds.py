"""Who an adventurer is: name, standing, age and connections."""

from rulebinder.core import Record, Run, ToolError, slugify

from .skill_points import CULTURAL, check_points

WHO = "Adventurer"
STANDING = "Culture and standing"
STORY = "Drives and background"
ELITE = "Ruling Elite"
CLASSES = "class-and-credit-by-standing"


def stranger(run: Run) -> None:
    name = personal_name(run, "")
    run.row("religion", "religions")
    run.row("family_secret", "family-secrets")
    nature = run.pick("nature", run.entries("natures"))
    run.words("drive", lambda: drive(run, nature))
    run.say(f"{name}, {nature}")


def personal_name(run: Run, group: str, *, elite: bool = False) -> str:
    first = run.pick("sex", ("Male", "Female"), group=group).lower() + "-names"
    last = "boston-brahmin-surnames" if elite else "surnames"
    return run.words("name", lambda: f"{run.draw(first).name} {run.draw(last).name}", group=group)


def drive(run: Run, nature: Record) -> str:
    row = run.draw(f"{nature.id}-drives")
    return f"{row['drive']}. {row['meaning']}."


def cultural_skills(run: Run, **attributes: int) -> None:
    base = run.formula(run.entry("skills", CULTURAL[0])["base"], attributes)
    run.show("each", base + run.numbers["bonus"], label="Each starts at", unit="%")


def charisma_picks(run: Run, cha: int) -> int:
    rule = run.numbers_of("charisma-connections")
    return int(max(0, cha - rule["above"]) // rule["points_each"])


def contacts_and_rolls(run: Run, picks: int, allies: int) -> tuple[int, int]:
    """The contacts that the other picks give, and the Luck rolls that all these people cost."""
    rule = run.numbers_of("charisma-connections")
    contacts = (picks - allies) * rule["contacts_each"]
    return contacts, (contacts + allies) // rule["people_per_roll"]


def charisma_connections(run: Run, *, cha: int, allies: int) -> None:
    picks = charisma_picks(run, cha)
    if allies > picks:
        raise ToolError(f"Cha {cha} gives at most {picks} allies.")
    contacts, rolls = contacts_and_rolls(run, picks, allies)
    luck = [run.tool("luck-check")["outcome"] for _ in range(rolls)]
    run.show("contacts", contacts)
    run.show("allies_gained", allies, label="Allies")
    run.show("rivals", luck.count("failure"))
    run.show("enemies", luck.count("fumble"), label="Mysterious enemies")


def social_status(run: Run) -> tuple[Record, Record, int]:
    """The culture, the row of its standing table, and Class & Credit."""

    def fitting(table: str) -> list[Record]:
        return [row for row in run.rows(f"{table}-standing") if suits_wishes(run, row["standing"])]

    cultures = run.entries("cultures")
    tables = {c.id: "privileged" if c.id == "industrial" else c.id for c in cultures}
    culture = run.pick(
        "culture",
        cultures,
        lambda: next((c for c in cultures if fitting(tables[c.id])), cultures[0]),
        group=STANDING,
    )
    table = tables[culture.id]
    if culture.id == "industrial":
        positions = ("Privileged", "Disadvantaged")
        table = run.pick("position", positions, lambda: positions[0], group=STANDING).lower()
    rows = {row["standing"]: row for row in run.rows(f"{table}-standing")}

    def rolled() -> str:
        fit = fitting(table)
        if len(fit) in (0, len(rows)):
            return str(run.draw(f"{table}-standing")["standing"])
        return str(run.choose(fit, [(r.high or 0) - (r.low or 0) + 1 for r in fit])["standing"])

    standing = run.pick("standing", rows, rolled, label="Social standing", group=STANDING)
    scale = run.lookup(CLASSES, standing)
    credit = run.number(
        "class_and_credit",
        scale["roll"],
        scale["lowest"],
        scale["highest"],
        label="Class & Credit",
        group=STANDING,
        rolls="skill-check",
    )
    return culture, rows[standing], credit


def suits_wishes(run: Run, standing: str) -> bool:
    """Whether this standing allows what the player set in later fields."""
    if run.wanted("standing") not in (None, slugify(standing)):
        return False
    scale = run.lookup(CLASSES, standing)
    credit = run.wanted("class_and_credit") or ""
    if credit.isdecimal() and not scale["lowest"] <= int(credit) <= scale["highest"]:
        return False
    circle = wished(run, "circle", "circles")
    return not circle or scale["lowest"] >= circle.get("least_class_and_credit", 0)


def wished(run: Run, field: str, kind: str) -> Record | None:
    wanted = run.wanted(field)
    entries = run.entries(kind) if wanted else []
    return next((entry for entry in entries if wanted in (entry.id, slugify(entry.name))), None)


def age(run: Run) -> tuple[Record, int]:
    rows = run.rows("age-categories")
    wanted = run.wanted("age") or ""
    usual = run.lookup("age-categories", "Young Adult")
    if wanted.isdecimal():
        fitting = (r for r in (usual, *rows) if r["youngest"] <= int(wanted) <= r["oldest"])
        usual = next(fitting, rows[-1] if int(wanted) > rows[-1]["oldest"] else rows[0])
    category = run.pick("age_category", rows, lambda: usual, group=WHO)
    years = run.number(
        "age", category["years"], category["youngest"], category["oldest"], group=WHO
    )
    return category, years


def family(run: Run) -> None:
    run.words("homeland", lambda: "New England", group=STORY)
    run.words("native_languages", lambda: "English", group=STORY)
    run.words("religion", lambda: run.draw("religions").name, group=STORY)
    run.row("family_secret", "family-secrets", label="Family rumor", group=STORY)
    most = run.numbers["family_connections"]
    label = "Family connections (half friendly)"
    run.number("family_connections", f"1d{most}", 0, most, label=label, group=STORY)


def charisma_bonus(run: Run, cha: int) -> None:
    picks = charisma_picks(run, cha)
    allies = run.number(
        "charisma_allies", lambda: 0, 0, picks, label="Allies from Cha", group=STORY
    )

    def rolled() -> dict[str, int]:
        people = run.tool("charisma-connections", cha=cha, allies=allies)
        return {"Rivals": people["rivals"], "Enemies": people["enemies"]}

    contacts, rolls = contacts_and_rolls(run, picks, allies)
    rooms = {"Rivals": rolls, "Enemies": rolls}
    run.show("charisma_contacts", contacts, label="Contacts from Cha", group=STORY)
    run.spread(
        "charisma_foes",
        rolled,
        lambda foes: check_points(foes, rooms, rolls),
        rooms,
        label="Foes from Cha",
        group=STORY,
    )


def circle(run: Run, careers: list[Record], credit: int, cha: int) -> None:
    open_ = [c for c in run.entries("circles") if credit >= c.get("least_class_and_credit", 0)]
    suited = [c for c in open_ if any(career in c["suits"] for career in careers)]
    label = "Circle of influence"
    run.pick("circle", open_, lambda: run.choose(suited or open_), label=label, group=STORY)
    run.show("networking_points", cha, group=STORY)
