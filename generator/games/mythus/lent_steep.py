"""STEEP that one Area or language lends to others."""

from rulebinder.core import Line, Record, Run


def related_languages(run: Run, *, steep: int, language: Record) -> None:
    shares = language["related"]
    lost = [name for name in shares if shares.is_gap(name)]
    related = {name: steep * shares[name] // 100 for name in shares if name not in lost}
    run.show("related", related, label="STEEP in related languages")
    if lost:
        run.show("lost", lost, label="Percentage lost from our copy")
    run.say(f"{language.name} {steep} is related to {len(related) + len(lost)} more.")


def cross_feed(run: Run, *, steep: int, area: Record) -> None:
    loans = area["lends"] or []
    amounts = [steep * loan["percent"] // 100 for loan in loans]
    lines = [
        Line(loan["area"], amount, loan["note"] or "")
        for loan, amount in zip(loans, amounts, strict=True)
    ]
    run.show("lends", lines, label="Adds to")
    run.show("total", sum(amounts), label="STEEP lent in all")
    run.say(f"{area} lends to {len(loans)} other Area{'' if len(loans) == 1 else 's'}.")
