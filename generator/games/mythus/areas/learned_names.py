"""Names of Netherbeings and spirits, learned through Demonology or Occultism."""

from rulebinder.core import Run, ToolError

RANK_TABLES = {"demonology": "named-netherbeing", "occultism": "named-preternatural-being"}


def learned_name(run: Run, *, study: str) -> None:
    rank = run.row("rank", RANK_TABLES[study])
    run.show("names", rank["names"], label="Names it has, at least")
    roll = run.number("truename_roll", "d%", low=1, high=100, label="Truename roll")
    if rank.is_gap("truename"):
        verdict = "The chance is lost from our copy, so the GM judges the roll"
    else:
        verdict = "Learned" if roll <= rank["truename"] else "Not learned"
    run.show("truename", verdict)
    run.say(f"Rank: {rank.name}. Truename: {verdict}.")


def names_from_study(run: Run, *, steep: int, before: int) -> None:
    if steep <= before:
        raise ToolError("STEEP now must be higher than STEEP before.")
    # A new Area's points all roll at its starting STEEP, and later ones each at their own.
    chances = list(range(before + 1, steep + 1)) if before else [steep] * steep
    names = sum(run.roll("d%", f"Against {chance}") <= chance for chance in chances)
    run.show("names", names, label="Names learned")
    run.say(f"Names learned: {names}, from {len(chances)} points of STEEP.")
