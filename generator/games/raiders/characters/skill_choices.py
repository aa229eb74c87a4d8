"""Choosing skills from groups such as "Drive (any) or Pilot (any)", each group used once."""

from collections.abc import Iterable, Sequence

from rulebinder.core import Record, Run, ToolError, slugify

Group = Sequence[Record]
OPEN = "any"


def split(name: str) -> tuple[str, str]:
    """A skill and its specialization."""
    skill, _, detail = name.partition("(")
    return skill.strip(), detail.rstrip(") ").strip()


def typed_names(run: Run, field: str) -> list[str]:
    wanted = run.wanted(field)
    return [name.strip() for name in getattr(wanted, "label", "").split(",") if name.strip()]


def allows(group: Group, name: str) -> bool:
    skill, detail = map(slugify, split(name))
    return any(
        option.id == skill
        and (bool(detail) if option.detail.startswith(OPEN) else slugify(option.detail) == detail)
        for option in group
    )


def unused(groups: Sequence[Group], names: Sequence[str]) -> list[Group] | None:
    """The groups left when each name takes its own, or None if they can't all have one."""
    if not names:
        return list(groups)
    for index, group in enumerate(groups):
        if allows(group, names[0]):
            left = unused([*groups[:index], *groups[index + 1 :]], names[1:])
            if left is not None:
                return left
    return None


def suggestions(run: Run, group: Group) -> list[str]:
    names = []
    for option in group:
        if option.detail == OPEN:
            details = option["usual"]
        elif option.detail.startswith(OPEN):
            details = run.lookup("open-specializations", option.detail)["suggestions"]
        else:
            names.append(option.label)
            continue
        names += [f"{option.name} ({detail})" for detail in details]
    return list(dict.fromkeys(names))


def options(run: Run, field: str, groups: Iterable[Group], known: Iterable[str] = ()) -> list[str]:
    """What the groups suggest, plus any known or typed skill that one of them allows."""
    groups = list(groups)
    names = {slugify(name): name for group in groups for name in suggestions(run, group)}
    for name in (*known, *typed_names(run, field)):
        if slugify(name) not in names and any(allows(group, name) for group in groups):
            skill, detail = split(name)
            names[slugify(name)] = f"{run.entry('skills', skill).name} ({detail})"
    return list(names.values())


def draw(run: Run, groups: Sequence[Group], count: int, taken: Sequence[str] = ()) -> list[str]:
    """A skill from each of `count` groups, none of them among `taken`."""
    chosen: list[str] = []
    # Narrow groups go first, so that a wide one can't use up their only skill.
    lists = [[name for name in suggestions(run, group) if name not in taken] for group in groups]
    lists = [names for names in lists if names]
    for names in sorted(lists if count == len(lists) else run.sample(lists, count), key=len):
        chosen.append(run.choose(name for name in names if name not in chosen))
    return chosen


def require_fit(label: str, groups: Sequence[Group], names: Sequence[str]) -> None:
    if unused(groups, names) is None:
        raise ToolError(f"{label}: take at most one skill from each group of alternatives.")


def choose(
    run: Run,
    field: str,
    label: str,
    heading: str,
    groups: Sequence[Group],
    count: int | None = None,
    known: Iterable[str] = (),
) -> list[str]:
    """A field of `count` skills, by default one from every group. Asks nothing if all are fixed."""
    count = count or len(groups)
    names = options(run, field, groups, known)
    if len(names) == count:
        return names
    chosen = run.picks(
        field, names, count, lambda: draw(run, groups, count), label=label, group=heading
    )
    require_fit(label, groups, chosen)
    return chosen
