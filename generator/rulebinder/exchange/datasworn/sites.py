"""Delve's sites, themes and domains. A theme and a domain each hold a part of one roll."""

from __future__ import annotations

from ...core.base.model import TABLES, TOOLS
from ...core.base.names import label_of
from ..incoming import Plain
from .catalogue import Catalogue, Thing
from .entries import rank_of
from .omissions import Watched, members
from .tables import range_of, related, write_rows, write_table

_PARTS = {"features": "Site Feature", "dangers": "Site Danger"}


def write_card(book: Catalogue, card: Thing) -> None:
    """A theme or a domain. By itself, each of its tables rolls only the totals that it holds."""
    node, tables = card.node, dict[str, str]()
    for part in _PARTS:
        if span := _span(members(node, part)):
            name = f"{card.name} {label_of(card.kind[:-1])}: {label_of(part)}"
            table = book.add(card, part, TABLES, name)
            dice = f"1d{span[1] - span[0] + 1}+{span[0] - 1}".removesuffix("+0")
            write_rows(book, table, node[part], dice.replace("d66", "d(66)"), {}, [])
            tables[part] = table.target
    embeds = (f"![[{table}]]" for table in tables.values())
    text = [book.text(node.get("description")), *embeds, *related(book, card)]
    keys = {"summary": node.get("summary"), **tables}
    keys["place_names"] = "".join(book.targets(node.get("name_oracle")))
    book.write(card, keys | {"text": "\n\n".join(filter(None, text))})


def write_site(book: Catalogue, site: Thing) -> None:
    node = site.node

    def denizen(row: Watched) -> tuple[list[str], list[str]]:
        name, npc = book.text(row.get("name")), book.links(row.get("npc"))
        who = f"{name} ({npc})" if name and npc else name or npc or _unlinked(row.get("npc"))
        return [who or "Your choice", label_of(row.get("frequency", ""))], []

    text = [book.text(node.get("description"))]
    if rows := members(node, "denizens"):
        table = book.add(site, "denizens", TABLES, f"{site.name}: Denizens")
        write_table(book, table, rows, "1d100", ["Denizen", "Frequency"], denizen, [])
        text.append(f"![[{table.target}]]")
    keys = {key: "".join(book.targets(node.get(key))) for key in ("theme", "domain", "region")}
    if keys["theme"] and keys["domain"]:
        cards = (
            f"theme={keys['theme'].partition('/')[2]}, domain={keys['domain'].partition('/')[2]}"
        )
        text += [f"![[{TOOLS}/{tool}|{cards}]]" for tool in site_tools(book)]
    text += related(book, site)
    book.write(site, {"rank": rank_of(node), **keys, "text": "\n\n".join(filter(None, text))})


def site_tools(book: Catalogue) -> list[str]:
    """The roll across a theme's table and a domain's, for features and for dangers."""
    cards = [next((t for t in book.things if t.kind == k), None) for k in ("themes", "domains")]
    theme, domain = cards
    tools = []
    for part, name in _PARTS.items():
        first, second = (card and _span(members(card.node, part)) for card in cards)
        if not (theme and domain and first and second):
            continue
        table = f"theme.{part} if total <= {first[1]} else domain.{part}"
        rest = _table_around(book, first, second)
        if rest:
            table += f' if total <= {second[1]} else "{rest.id}"'
        tool: Plain = {
            "source": theme.source.get("title") or "",
            "type": "check",
            "inputs": {
                "theme": {"type": "link to themes", "default": theme.id},
                "domain": {"type": "link to domains", "default": domain.id},
            },
            "values": {
                "total": {
                    "formula": rest.node["dice"] if rest else f"1d{second[1]}",
                    "hidden": "yes",
                },
                "result": {"table": table, "roll": "total", "hidden": "yes"},
            },
            "say": "{result}",
        }
        tools.append(book.shared_tool(name, tool))
    return tools


def _table_around(book: Catalogue, *spans: tuple[int, int]) -> Thing | None:
    """The oracle that has one row for the theme's totals, one for the domain's, and its own."""
    for thing in (thing for thing in book.things if thing.kind == TABLES):
        ranges = list(map(range_of, thing.node["rows"]))
        if tuple(ranges[:2]) == spans and ranges[2:] and thing.package.peek("site_themes"):
            return thing
    return None


def _span(rows: list[Watched]) -> tuple[int, int] | None:
    ends = [end for row in rows for end in range_of(row) or ()]
    return (min(ends), max(ends)) if ends else None


def _unlinked(key: str | None) -> str:
    return label_of((key or "").rpartition("/")[2])
