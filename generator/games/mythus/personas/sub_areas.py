"""The Sub-Areas that a new persona's STEEP allows, and which ones they are."""

from rulebinder.core import Record, Run, ToolError

from .knowledge import Held, Knowledge

GROUP = "Sub-Areas"


def choose_sub_areas(knowledge: Knowledge) -> dict[str, list[str]]:
    """Gives those chosen, by each Area's id."""
    run = knowledge.run
    divided = {name: held for name, held in knowledge.held.items() if held.area["has_sub_areas"]}
    slots, rests_on = {}, {}
    for name, held in sorted(divided.items()):
        own = _slots_by_own_rule(run, held.area, held.steep)
        slots[name] = _slots_by_table(run, held.area, held.steep) if own is None else own
        rests_on[name] = [*held.rests_on, *(["sub_area_slots"] if own is None else [])]
    run.show("sub_area_slots", slots, label="Slots", group=GROUP, keys="areas")
    chosen = {
        divided[name].area.id: _choose(run, divided[name], count, rests_on[name])
        for name, count in slots.items()
    }
    return {area: names for area, names in chosen.items() if names}


def _slots_by_own_rule(run: Run, area: Record, steep: int) -> int | None:
    if area.id == "heka-forging":
        return sum(steep >= (row.low or 0) for row in run.rows("heka-forging-sub-areas"))
    if area.id == "weapons-special-skill":
        return int(run.value_of("special-skill-tricks", "pairings", steep=steep))
    if thresholds := area["sub_areas_at"]:
        return sum(steep >= threshold for threshold in thresholds)
    if each := area["steep_per_sub_area"]:
        return int(steep // each)
    return None


def _slots_by_table(run: Run, area: Record, steep: int) -> int | str:
    numbers, total = run.numbers_of("sub-area-slots"), len(area["sub_areas"] or ())
    listed = run.lookup("sub-area-table", steep)["slots"]
    if listed == "all":
        return total or "All"
    if listed >= numbers["slots_for_few"] and 0 < total < numbers["few_sub_areas"]:
        return total
    return int(listed * (area["sub_area_rate"] or 1))


def _choose(run: Run, held: Held, slots: int | str, rests_on: list[str]) -> list[str]:
    area = held.area
    # A comma would split a name when a player types it back.
    options = [name.replace(",", "") for name in area["sub_areas"] or ()]
    if area.id == "weapons-special-skill":
        slots = run.value_of("special-skill-tricks", "tricks", steep=held.steep)
    # A School that the bundle names is shown already.
    if not options or not slots or held.detail:
        return []
    count = min(int(slots), len(options))
    name = f"sub_areas_{area.id.replace('-', '_')}"
    if area.id == "heka-forging":
        return run.show(name, options[:count], label=area.name, group=GROUP, rests_on=rests_on)

    def drawn() -> list[str]:
        # Most of Riding is no use without an animal, so horses come first.
        sure = options[:1] if area.id == "riding" else []
        chosen = sure + run.sample(options[len(sure) :], count - len(sure))
        return sorted(chosen, key=options.index)

    chosen = run.picks(name, options, None, drawn, label=area.name, group=GROUP, rests_on=rests_on)
    if len(chosen) > count:
        raise ToolError(f"{area.name} {held.steep} allows only {count} of its Sub-Areas.")
    return chosen
