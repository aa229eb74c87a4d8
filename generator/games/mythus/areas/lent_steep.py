"""STEEP that one Area or language lends to others."""

from rulebinder.core import Line, Record, Run


def related_languages(run: Run, *, steep: int, language: Record) -> None:
    shares = language["related"]
    lost = [name for name in shares if shares.is_gap(name)]
    related = {name: steep * shares[name] // 100 for name in shares if name not in lost}
    run.show("related", related, label="STEEP in related languages")
    if lost:
        run.show("lost", lost, label="Percentage lost from our copy")
    gains = [f"{name} {amount}" for name, amount in related.items()]
    gains += [f"{name} (percentage lost)" for name in lost]
    run.say(f"{language.name} {steep} gives {', '.join(gains)}.")


def cross_feed(run: Run, *, steep: int, area: Record) -> None:
    loans = area["lends"] or []
    if not loans:
        run.say(f"{area} lends no STEEP to other Areas, unless the GM allows it.")
        return
    amounts = [steep * loan["percent"] // 100 for loan in loans]
    lines = [
        Line(loan["area"], amount, loan["note"] or "")
        for loan, amount in zip(loans, amounts, strict=True)
    ]
    run.show("lends", lines, label="Adds to")
    run.show("each", max(amounts), label="STEEP added to each")
    run.say(
        f"{area} {steep} adds {max(amounts)} to {'; '.join(loan['area'].name for loan in loans)}."
    )
