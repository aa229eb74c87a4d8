"""What a new persona's Quirks do to its figures."""

from rulebinder.core import Line, Record, Run, ToolError

from .knowledge import Held, Knowledge
from .statistics import ATTRIBUTES, Scores, human_limit

GROUP = "Quirks"


def with_quirks(run: Run, scores: Scores, quirks: list[Record]) -> Scores:
    scores = dict(scores)
    for quirk in quirks:
        if not (bonus := quirk["attribute_bonus"]):
            continue
        most = human_limit(run, physical=quirk["within"] == "p")
        options = [
            name
            for name in ATTRIBUTES
            if name.startswith(quirk["within"].label)
            and scores[name] + bonus <= (most if name.endswith("Cap") else scores[name[:2] + "Cap"])
        ]
        if options:
            label = f"{quirk.name} raises"
            scores[run.pick(_field(quirk), options, label=label, group=GROUP)] += bonus
    return scores


def show_reserves(run: Run, quirks: list[Record]) -> None:
    for quirk in quirks:
        if quirk["reserve"]:
            run.number(_field(quirk), quirk["reserve"], 0, label=quirk.name, group=GROUP)
    pools = [
        Line(pool.title(), quirk[pool], str(quirk))
        for quirk in quirks
        for pool in ("heka", "vril")
        if quirk[pool]
    ]
    if pools:
        run.show("reserves", pools, label="Daily reserves", group=GROUP)


def add_quirk_steep(knowledge: Knowledge, quirks: list[Record]) -> None:
    for quirk in quirks:
        if quirk["bonus_area"]:
            _add_bonus_area(knowledge, quirk)
        elif quirk["areas"] or quirk["steep_factor"]:
            areas, points = _areas(knowledge, quirk), _points(knowledge, quirk)
            for area in areas:
                _change(knowledge, quirk, area, points)


def _add_bonus_area(knowledge: Knowledge, quirk: Record) -> None:
    area = quirk["bonus_area"]
    if not knowledge.holdings(area):
        roll = knowledge.area_roll(_field(quirk), f"{quirk.name} roll", GROUP)
        knowledge.hold(area, roll + knowledge.attribute(area["formula"]))
    _credit(knowledge.holdings(area)[0], quirk)


def _areas(knowledge: Knowledge, quirk: Record) -> list[Record]:
    run, listed = knowledge.run, list(quirk["areas"] or ())
    if quirk["scope"] in (None, "each"):
        return listed
    known = list(dict.fromkeys(each.area for each in knowledge.held.values()))
    label = f"{quirk.name} applies to"
    if quirk["scope"] == "one":
        options = listed or [area for area in known if not area["heka"]]
        return [run.pick(_field(quirk), options, label=label, group=GROUP)]
    usual = [area for area in listed if area in known]
    return run.picks(_field(quirk), known, None, lambda: usual, label=label, group=GROUP)


def _points(knowledge: Knowledge, quirk: Record) -> int:
    if not quirk["steep_roll"]:
        return int(quirk["steep"] or 0)
    if not knowledge.holdings(quirk["areas"][0]):
        raise ToolError(f"{quirk.name} needs {quirk['areas'][0].name}. Choose another Quirk.")
    return knowledge.run.number(
        _field(quirk), quirk["steep_roll"], 0, label=quirk.name, group=GROUP
    )


def _change(knowledge: Knowledge, quirk: Record, area: Record, points: int) -> None:
    holdings = knowledge.holdings(area)
    if quirk["if_new"] and area.id == "foreign-language":
        tongue = knowledge.new_tongue(_field(quirk), quirk.name, GROUP)
        held = knowledge.hold(area, quirk["if_new"], tongue)
    elif holdings:
        held = holdings[0]
        held.steep = max(0, held.steep * (quirk["steep_factor"] or 1) + points)
    elif quirk["if_new"]:
        held = knowledge.hold(area, quirk["if_new"])
    else:
        knowledge.run.step(f"{quirk} changes nothing until you learn {area}.")
        return
    _credit(held, quirk)


def _credit(held: Held, quirk: Record) -> None:
    held.notes.append(str(quirk))
    held.rests_on.append("quirks" if quirk["type"] == "quirk" else "counter_quirks")


def _field(quirk: Record) -> str:
    return quirk.id.replace("-", "_")
