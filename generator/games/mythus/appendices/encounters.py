"""A random event for a place, with who is met and the weather."""

from rulebinder.core import Line, Record, Run

SKY_EVENTS = ("Storm", "Fog")


def generate(run: Run, *, place: str) -> None:
    event = run.row("event", f"{place}-encounters")
    if "note" in event:
        run.show("note", event["note"])
    headline = f"**{event.name}**"
    if "number" in event:
        headline += f" ({run.number('number', event['number'], low=1)})"
    if "met" in event:
        run.show("met", [_maker(each) for each in event["met"]], label="Who it might be")
    weather = run.row("temperature", "general-temperature", group="Weather").name
    if event.name not in SKY_EVENTS:
        weather += f" and {run.row('sky', 'general-sky', group='Weather').name.lower()}"
    run.say(f"{headline}. {weather}.")


def _maker(met: Record) -> Line:
    """A line whose tap makes one individual of a creature or a Vocation."""
    persona = {"type": "Mundane Persona", "power": "II"}
    if met.id == "human":
        return Line(met, rolls="other-persona", inputs=persona)
    if met.entry and met.entry.kind == "creatures":
        return Line(met, rolls="creature-generator", inputs={"creature": met.id})
    if met["group"] == "outlawry":
        persona["type"] = "Evil Persona"
    return Line(met, rolls="other-persona", inputs=persona | {"vocation": met.id})
