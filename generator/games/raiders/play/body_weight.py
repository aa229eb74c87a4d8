"""What a body of a given Siz weighs."""

from rulebinder.core import Run


def weight(run: Run, *, siz: int) -> None:
    pounds = round(run.numbers["base_pounds"] * 2 ** (siz / run.numbers["siz_to_double"]))
    category = run.lookup("creature-sizes", siz)["category"]
    run.show("pounds", pounds, label="Average weight", unit="lb")
    run.show("category", category)
    run.say(f"{category}: about {pounds:,} lb")
