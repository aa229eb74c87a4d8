"""Spending experience on Talents, skills and spells."""

from rulebinder.core import Record, Run, ToolError

from .costs import Points, skill_points
from .sheets import known_levels, spell_points, spell_skill, studies
from .talents import unmet


def _pay(run: Run, what: str, cost: Points, experience: Points | None, paid: bool) -> None:
    if not paid and experience is not None and experience < cost:
        raise ToolError(
            f"That costs {float(cost):g}, and the sheet has {float(experience):g} experience. "
            'Add some, or choose "Take no experience".'
        )
    run.show("cost", cost, unit="points")
    run.change("lose", "actor.experience", 0 if paid else cost)
    run.say(f"{what}, for {float(cost):g} {'point' if cost == 1 else 'points'}")


def _rise(run: Run, sort: str, difficulty: str, attribute: int, known: int, level: int) -> Points:
    if level <= known:
        raise ToolError(f"It is at {known} already. Choose a higher level.")
    spent = skill_points(run, sort, difficulty, known - attribute) if known else 0
    return skill_points(run, sort, difficulty, level - attribute) - spent


def learn_talent(
    run: Run,
    *,
    talent: Record,
    level: int,
    paid: bool,
    known: int,
    attribute: int,
    experience: Points | None,
) -> None:
    sheet = run.sheet("actor")
    if sheet and not known and (missing := unmet(talent, known_levels(sheet))):
        needs = " and ".join(f"{need.name} {need.detail}".strip() for need in missing)
        raise ToolError(f"{talent.name} needs {needs}.")
    cost = _rise(run, talent["type"], talent["difficulty"], attribute, known, level)
    if sheet and talent.id == "ritual-magic" and "Ritual Magic" in sheet["trainable"]:
        run.change("set", "actor.ritual_magic", level)
    else:
        run.change("add", "actor.talent_levels", talent, value=level)
    _pay(run, f"{talent} at {level}", cost, experience, paid)


def raise_skill(
    run: Run,
    *,
    which: str | None,
    level: int,
    paid: bool,
    type: str,
    difficulty: str,
    known: int,
    attribute: int,
    experience: Points | None,
) -> None:
    cost = _rise(run, type, difficulty, attribute, known, level)
    if sheet := run.sheet("actor"):
        if not which:
            raise ToolError("Choose the skill to raise.")
        path, cap = studies(run, sheet)[which].path, sheet["ritual_magic"] or 0
        if path[0] == "college_levels" and level > cap:
            raise ToolError(f"A College can't pass your Ritual Magic, which is {cap}.")
        run.change("set", ("actor", *path), level)
    _pay(run, f"{which or 'The skill'} at {level}", cost, experience, paid)


def raise_spell(
    run: Run,
    *,
    spell: str | None,
    levels: int,
    paid: bool,
    spell_type: Record,
    raised: int,
    experience: Points | None,
) -> None:
    name = "The spell"
    if sheet := run.sheet("actor"):
        item = next((one for one in sheet["spells"] or () if one["key"] == spell), None)
        if item is None:
            raise ToolError("Choose the spell to raise. Add it to the sheet first.")
        name, now = item.name, None if item["level"] else spell_skill(run, sheet, item)
        if now and now["spell"] + levels > now["college"]:
            raise ToolError(f"{name} can't pass its College, which is at {now['college']}.")
        run.change("set", ("actor", "spells", item, "raised"), raised + levels)
        if item["level"]:
            run.change("gain", ("actor", "spells", item, "level"), levels)
    cost = spell_points(run, spell_type, raised + levels) - spell_points(run, spell_type, raised)
    _pay(run, f"{name} at default +{raised + levels}", cost, experience, paid)
