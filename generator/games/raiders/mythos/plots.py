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
    _web(run, nodes)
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


def _web(run: Run, objective: int) -> None:
    sources = {node: _node(run, node) for node in range(2, objective)}
    # Every path ends at the objective, so no one node is a choke point.
    ends = [node for node in sources if node not in sources.values()]
    if len(ends) == 1:
        ends.insert(0, 1)
    group = f"Node {objective} (the objective)"
    run.show("objective_from", ends, label="Leads are at nodes", group=group)
    _lead_types(run, objective, group)


def _node(run: Run, node: int) -> int:
    """Shows a node on the way, and gives the one that leads to it."""

    def earlier() -> int:
        opening = node <= 1 + run.numbers["opening_paths"]
        return 1 if opening else run.choose(range(2, node))

    group = f"Node {node}"
    label = "Leads are at node"
    source = run.number(f"node_{node}_from", earlier, 1, node - 1, label=label, group=group)
    _lead_types(run, node, group)
    return source


def _lead_types(run: Run, node: int, group: str) -> None:
    types = run.rows("lead-and-clue-types")
    count = run.numbers["leads_per_node"]
    run.picks(f"node_{node}_leads", types, count, label="Types of lead", group=group)
