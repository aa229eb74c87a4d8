"""Drafting a Vocation of the gamemaster's own, and totalling its bundle."""

from rulebinder.core import Line, Record, Run, ToolError

from ..personas.statistics import TRAITS
from ..personas.vocation import CLASSES, Calling, area_named, check_bundle, typed_name

UNIVERSAL = ("etiquette-social-graces", "native-tongue", "trade-language", "perception-")


def generate(run: Run) -> None:
    idea = run.words("title", lambda: run.draw("suggested-vocations").name, label="Name")
    suggested = [row["trait"] for row in run.rows("suggested-vocations") if row.name == idea]
    trait = run.pick("trait", TRAITS, lambda: run.choose(suggested or [*TRAITS]), label="TRAIT")
    model = run.pick("model", _models(run), label="Numbers drafted from")
    lowest, highest = _sec_range(run, model)
    areas = run.entries("areas")
    plain = [area for area in areas if not area["heka"] and not area.id.startswith(UNIVERSAL)]
    own = [area for area in plain if area["trait"] == trait.lower()]
    main = run.picks(
        "main_areas",
        areas,
        None,
        lambda: run.sample(own, run.numbers["main_areas"]),
        label="Main Areas, best first",
    )

    def drafted() -> dict[str, int]:
        bases = sorted(model["bundle"].values(), reverse=True)
        if len(main) > len(bases):
            raise ToolError(f"That draft has room for only {len(bases)} Areas.")
        chosen = list(main)
        for pool, size in ((own, len(bases) // 2), (plain, len(bases))):
            free = [area for area in pool if area not in chosen]
            chosen += run.sample(free, max(0, min(len(free), size - len(chosen))))
        return dict(zip(map(typed_name, chosen), bases, strict=True))

    bundle = run.spread(
        "bundle",
        drafted,
        lambda given: check_bundle(run, given),
        label="Bundle (base STEEP)",
        keys="areas",
    )
    total = sum(bundle.values())
    run.show("total", total, label="Base STEEP total")
    formulas = [Line(name, area_named(run, name)[0]["formula"]) for name in bundle]
    run.show("formulas", formulas, label="Added to each base", group="ATTRIBUTES")
    run.say(f"**{idea}**: {trait}, SEC {lowest}-{highest}, {total} points, {_verdict(run, total)}.")


def _models(run: Run) -> list[Record]:
    """Printed Vocations with a usual total, and nothing lost that a draft borrows."""
    return [
        entry
        for entry in run.entries("vocations")
        if not any(map(entry.is_gap, ("total", "lowest_sec", "highest_sec")))
        and run.numbers["usual_least"] <= entry.get("total", 0) <= run.numbers["usual_most"]
        and Calling(entry, True).is_whole()
        and sum(entry["bundle"].values()) == entry["total"]
    ]


def _sec_range(run: Run, model: Record) -> tuple[int, int]:
    top = len(run.rows(CLASSES))
    wanted = run.wanted("highest_sec") or ""
    ceiling = int(wanted) if wanted.isdecimal() else top
    lowest = run.number(
        "lowest_sec", lambda: min(model["lowest_sec"], ceiling), 1, top, label="Lowest SEC"
    )
    highest = run.number(
        "highest_sec", lambda: max(model["highest_sec"], lowest), lowest, top, label="Highest SEC"
    )
    return lowest, highest


def _verdict(run: Run, total: int) -> str:
    least, most = run.numbers["usual_least"], run.numbers["usual_most"]
    if total < least:
        return f"{least - total} below the usual"
    return f"{total - most} above the usual" if total > most else "a usual total"
