"""Charging and overcharging a Heka Reservoir under the Prime rules."""

from rulebinder.core import Run, ToolError

from .casting import spend_heka


def charge(run: Run, *, value: int, store: int | None, item: str) -> None:
    capacity = value // run.numbers["bucs_per_point"]
    if not capacity:
        raise ToolError(f"An item under {run.numbers['bucs_per_point']} BUCs holds no Heka.")
    stored = capacity if store is None else store
    if stored > capacity and item in ("pentacle", "pyramid"):
        raise ToolError(f"A {item.title()} can't be overcharged. This one holds {capacity}.")
    most = capacity * run.numbers["overcharge_limit"] - 1
    if stored > most:
        raise ToolError(f"Even overcharged, it holds no more than {most}.")
    run.show("capacity", capacity, unit="Heka")
    cost = run.show("cost", stored * (1 + run.numbers["charging_cost"]), unit="Heka")
    burst = run.show("burst_chance", max(0, stored - capacity) * 100 // capacity, unit="%")
    run.step(f"It holds {capacity}. Each point stored costs {run.numbers['charging_cost']} more.")
    risk = f" It bursts on {burst} or less on d%, for up to {stored} damage." if burst else ""
    spend_heka(run, "actor", cost)
    name, survives = item.replace("-", " ").capitalize(), item in ("pentacle", "pyramid")
    run.change("add", "actor.reservoirs", {"name": name}, heka=stored, survives=survives)
    run.say(f"Storing {stored} costs {cost} Heka.{risk}")
