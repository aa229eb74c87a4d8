"""A random event for a place, with who is met and the weather."""

from rulebinder.core import Run

from .op_personality import add_personality


def generate(run: Run, *, place: str, personality: bool) -> None:
    event = run.row("event", f"{place}-encounters")
    if "note" in event:
        run.show("note", event["note"])
    headline = f"**{event.name}**"
    if "number" in event:
        headline += f" ({run.number('number', event['number'], low=1)})"
    temperature = run.row("temperature", "general-temperature", group="Weather")
    sky = run.row("sky", "general-sky", group="Weather")
    if personality:
        add_personality(run)
    run.say(f"{headline}. {temperature.name} and {sky.name.lower()}.")
