"""A plot, its hook and threat, and a web of clues with no choke point."""

from rulebinder.core import Record, Run

THREAT = "Central threat"


def generate(run: Run, *, nodes: int, stacked: bool) -> None:
    plots = [_plot(run, "plot", None)]
    if stacked:
        plots.append(_plot(run, "second_plot", plots[0]))
    run.row("hook", "plot-hooks")
    run.pick("circle", run.entries("circles"), label="Circle that takes an interest")
    threat = run.pick("threat", run.entries("creatures"), group=THREAT)
    run.pick("wants", threat["motives"], label="Its motive", group=THREAT)
    run.pick("ancient_one", run.entries("ancient-ones"), label="Behind it", group=THREAT)
    drive = run.row("cult_drive", "cultist-drives", label="Its human allies", group=THREAT)
    run.show("signs", drive["theme"], label="Signs of them", group=THREAT)
    for node in range(2, nodes + 1):
        _leads(run, node, f"Node {node}" + (" (the objective)" if node == nodes else ""))
    run.say(f"{' and '.join(f'{plot}' for plot in plots)}, against {threat}")


def _plot(run: Run, name: str, taken: Record | None) -> Record:
    def rolled() -> Record:
        row = run.draw("plot-ideas")
        plot: Record = run.choose([one for one in (row["first"], row["second"]) if one != taken])
        return plot

    plot = run.pick(name, [one for one in run.entries("plot-types") if one != taken], rolled)
    task = " ".join(filter(None, (plot.text, plot["twist"] and f"Perhaps: {plot['twist']}")))
    run.show(f"{name}_task", task, label="The task")
    return plot


def _leads(run: Run, node: int, group: str) -> None:
    def source() -> int:
        opening = node <= 1 + run.numbers["opening_paths"]
        return 1 if opening else run.choose(range(2, node))

    run.number(f"node_{node}_from", source, 1, node - 1, label="Leads are at node", group=group)
    types = run.rows("lead-and-clue-types")
    count = run.numbers["leads_per_node"]
    run.picks(f"node_{node}_leads", types, count, label="Types of lead", group=group)
