"""An adventurer's starting savings or debt."""

from rulebinder.core import Record, Run, ToolError


def starting_savings(run: Run, *, standard: Record) -> None:
    die: str = standard["savings_die"]
    sides = int(die.partition("d")[2])
    no_doubles: bool = standard["rerolls_doubles"]

    def roll_unlike(other: str | None) -> int:
        face = run.roll(die)
        while no_doubles and str(face) == other:
            run.step("A double: roll again.")
            face = run.roll(die)
        return face

    gain = run.number(
        "gain", lambda: roll_unlike(run.wanted("loss")), low=1, high=sides, label="Plus die"
    )
    loss = run.number("loss", lambda: roll_unlike(str(gain)), low=1, high=sides, label="Minus die")
    if no_doubles and gain == loss:
        raise ToolError(f"{standard.name} savings reroll a double, so the two dice must differ.")

    earnings = standard["earnings"]
    base = earnings if isinstance(earnings, int) else 0
    savings = base + (gain - loss) * standard["savings_unit"]
    run.step(f"${base:,} + ({gain} − {loss}) × ${standard['savings_unit']:,}")
    run.show("earnings", earnings, label="Yearly earnings", unit="$")
    run.show("daily_cost", standard["daily_cost"], unit="$")
    run.show("savings", savings, unit="$")
    run.say(f"${abs(savings):,} in {'debt' if savings < 0 else 'savings'}")
