"""What Jekyll, Obsidian and GitHub add to Markdown, rewritten as the plain sort or dropped."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from ..core.dice import find_dice
from .table_markup import from_html, with_rule

_BREAK = "\0"  # a line's end that the file didn't have, so that the others keep their numbers
_FENCE = r"^[ \t>]*(?P<rail>```+(?![^\n]*`)|~~~+)(?s:.*?)(?:^[ \t>]*(?P=rail)|\Z)"
_CODE = rf"{_FENCE}|``[^\n]{{1,500}}?``|`[^`\n]+`"
_IMAGES = r"\.(?:png|jpe?g|gif|webp|avif|svg)"
_ATTRIBUTES = r"(?:\s[^<>]{0,500})?"
_TABLE_ROLL = re.compile(
    r"(?:(?P<times>[0-9]*d[0-9]+|[0-9]+)d?)? ?\[\[(?P<note>[^\[\]#^|]*)#?\^(?P<block>[\w-]+)\]\]"
    r"(?:\\?\|(?P<column>[^|\\]+))?.*"
)
_SHOWN_AS = re.compile(r"(?:\\?\|(?:avg|none|(?:no)?(?:dice|form|render|paren)|text\(.*?\)))+$")
_BLOCK_ID = re.compile(r"(?:^[> \t]*+|(?<=\S) )\^(?P<id>[A-Za-z0-9][\w-]*)[ \t]*$")
_ROLLED_BLOCK = re.compile(r"`dice[^`\n]{0,200}?\^([\w-]+)\]\]")
_ANCHOR = re.compile(r"\x01([^\x01]*)\x01")


class Plain(NamedTuple):
    lines: list[str]
    numbers: list[int]  # where each line stood in the file
    blocks: dict[int, str]  # Obsidian's ids, by line from 0
    anchors: dict[int, str]  # other names for a place, likewise
    unread: list[str]  # what only the other site builder can fill in


def rolled_blocks(text: str) -> set[str]:
    """The ids of the tables and lists that this text's `dice:` spans point at."""
    return {block.lower() for block in _ROLLED_BLOCK.findall(text)} if "`dice" in text else set()


def as_plain(text: str) -> Plain:
    unread: list[str] = []

    def dice(span: re.Match[str]) -> str:
        written = _dice_span(span["dice"].strip())
        unread.extend([] if written else [span[0]])
        return written or span[0]

    def include(tag: re.Match[str]) -> str:
        unread.append(tag[0])
        return ""

    text = text.replace(_BREAK, "").replace("\x01", "")
    if "`dice" in text:
        text = _outside_code(r"`dice(?:-mod|[+-])?: ?(?P<dice>[^`\n]+)`", dice, text)
    if "{%" in text:
        text = _outside_code(r"\{%-? *include(?:_relative)? [^{}\n]*%\}", include, text)
    for sign, pattern, rewrite in _REWRITES:
        if sign in text:
            text = _outside_code(pattern, rewrite, text)
    plain = Plain([], [], {}, {}, unread)
    for number, written in enumerate(text.split("\n"), 1):
        for line in written.split(_BREAK):
            for name in _ANCHOR.findall(line):
                (plain.blocks if name[0] == "^" else plain.anchors)[len(plain.lines)] = name.strip(
                    "^"
                )
            plain.lines.append(_ANCHOR.sub("", line))
            plain.numbers.append(number)
    return plain


def without_tags(text: str) -> str:
    """For text outside a chapter, where HTML would be shown as typed."""
    text = re.sub(r"(?i)</?(?:b|strong|summary)>", "**", re.sub(r"(?i)</?(?:i|em)>", "*", text))
    text = re.sub(r"(?<![\w/\\(\[-])_(?=\S)([^_\n]+)(?<=\S)_(?![\w/])", r"*\1*", text)
    wrappers = rf"(?i)</?(?:span|div|p|center|u|small|kbd|sub|sup|details){_ATTRIBUTES}>"
    return re.sub(r"(?i)<br ?/?>", " ", re.sub(wrappers, "", text))


def _outside_code(pattern: str, rewrite: Callable[[re.Match[str]], str], text: str) -> str:
    def rewritten(found: re.Match[str]) -> str:
        if found["it"] is None:
            return found[0]
        new = rewrite(found)
        lost = found[0].count("\n") - new.count("\n")
        return new + "\n" * lost

    return re.sub(rf"(?P<it>{pattern})|{_CODE}", rewritten, text, flags=re.M)


def _dice_span(written: str) -> str:
    written = _SHOWN_AS.sub("", written)
    if table := _TABLE_ROLL.fullmatch(written):
        times = table["times"] if table["times"] != "1" else ""
        link = f"[[{table['note']}#^{table['block']}]]"
        link = f"roll {times} times on {link}" if times else link
        return f"{link} ({table['column']})" if table["column"] else link
    written = re.sub(r"\b1?d(6{2,3})%", r"d\1", written)
    return written if [*find_dice(written)] == [(0, len(written))] else ""


def _line_before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - 2000) : found.start()].rpartition("\n")[2]


def _contents(found: re.Match[str]) -> str:
    """Every page has its own list of headings."""
    return ""


def _attribute_list(found: re.Match[str]) -> str:
    named = re.search(r"[:\s]#([\w-]+)", found["attributes"])
    if named and _line_before(found).startswith("#"):
        return f" {{#{named[1]}}}"
    return f"\x01{named[1]}\x01" if named else ""


def _html_table(found: re.Match[str]) -> str:
    table = from_html(found["inside"])
    return f"\n{table}\n".replace("\n", _BREAK) if table else found[0]


def _bars(found: re.Match[str]) -> str:
    above = found.string[found.string.rfind("\n", 0, max(0, found.start() - 1)) + 1 : found.start()]
    if "|" in above:
        return found[0]  # these are the later rows of a table
    return "\n".join(_BREAK.join(lines) for lines in with_rule(found[0].split("\n")))


def _fold(found: re.Match[str]) -> str:
    if _line_before(found).lstrip().startswith((">", "|")):
        return found[0]
    tag = f"<{found['closing']}details>"
    return f"{_BREAK * 2}{tag}{_BREAK * 2}"


def _summary(found: re.Match[str]) -> str:
    words = " ".join(re.sub(r"</?h[1-6][^<>]*>", "", found["words"]).split())
    is_inside = _line_before(found).lstrip().startswith((">", "|"))
    return f"**{words}** " if is_inside else f"<summary>{words}</summary>{_BREAK * 2}"


def _callout(found: re.Match[str]) -> str:
    title = found["title"].strip() or found["sort"].capitalize()
    return f"{found['margin']}{title if '*' in title else f'**{title}**'}{_BREAK}{found['margin']}"


def _block_id(found: re.Match[str]) -> str:
    if found["id"].isdigit() and len(found["id"]) < 6:
        return found[0]  # a power
    return f"{found[0].partition('^')[0].rstrip()}\x01^{found['id']}\x01"


_TOC = r"^ *(?:[-*]|1\.) [^\n]*\n *\{: ?toc ?\}"
_SUMMARY = rf"<summary{_ATTRIBUTES}>(?P<words>[^<]*+(?:<(?!/?summary)[^<]*+){{0,20}})</summary>"
# Each is tried only on a text that has its sign.
_REWRITES: list[tuple[str, str, Callable[[re.Match[str]], str]]] = [
    (
        "toc",
        rf"<details{_ATTRIBUTES}>\s*+{_SUMMARY}\s*?(?:\{{:[^{{}}\n]*\}}\s*?)?{_TOC}\s*</details>",
        _contents,
    ),
    ("toc", rf"{_TOC}|^\[\[?toc\]\]? *$", _contents),
    ("TOC", r"^(?:\[TOC\]|\[\[_TOC_\]\]) *$", _contents),
    (
        "{:",
        r" ?\{(?P<attributes>:[ :]?(?:[.#][\w-]|\w+=|options\b|toc)[^{}\n]*)\}",
        _attribute_list,
    ),
    (
        "{%",
        r"(?:\{\{ *site\.baseurl *\}\}/?)?\{% *link +/?(?P<to>\S+) *%\}",
        lambda m: f"/{m['to']}",
    ),
    ("{{", r"(?:\{\{ *site\.(?:base)?url *\}\}){1,2}(?=/)", lambda _: ""),
    (
        "{{",
        r"""\{\{ *["'](?P<to>[^"'\n]*)["'] *\| *(?:relative|absolute)_url *\}\}""",
        lambda m: m["to"],
    ),
    (
        "<a ",
        r"""<a +(?:id|name)=["'](?P<name>[^"'<>^\n]+)["'] */?>(?:(?P<words>[^<\n]*)</a>)?""",
        lambda m: f"\x01{m['name']}\x01{m['words'] or ''}",
    ),
    (
        "<a ",
        r"""<a [^<>]*?\bhref=["'](?P<to>(?:https?://|[\w./#-]+["'])[^"'<>\s]*?)["']?"""
        r"""(?: [^<>]*)?>(?P<words>[^<\n]+)</a>""",
        lambda m: "[{}](<{}>)".format(m["words"], m["to"].rstrip("\"'")),
    ),
    ("^", _BLOCK_ID.pattern, _block_id),
    ("|", r"^ {0,3}\|[^|\n]*+\|[^\n]*+(?>(?:\n[^|\n]*+\|[^\n]*+)+)", _bars),
    (
        "<table",
        rf"^ *<table{_ATTRIBUTES}>(?P<inside>[^<]*+(?>(?:<(?!/?table)[^<]*+)*))</table>",
        _html_table,
    ),
    ("<summary", rf"(?:^ +)?{_SUMMARY}", _summary),
    ("details", rf"(?:^ +)?<(?P<closing>/?)details{_ATTRIBUTES}> *", _fold),
    ("[!", r"^(?P<margin>(?: {0,3}> ?)+)\[!(?P<sort>[\w-]+)[^\]\n]*\][-+]?(?P<title>.*)", _callout),
    (
        "==",
        r"(?<![\w=])==(?P<words>[^\s=](?:[^=\n]*[^\s=])?)==(?![\w=])",
        lambda m: f"**{m['words']}**",
    ),
    (
        "![[",
        rf"!\[\[(?P<to>[^\[\]|#\\\n<>]+(?i:{_IMAGES}))(?:#[\w ]*)?(?:\\?\|[^\[\]\n]*)?\]\]",
        lambda m: f"![](<{m['to']}>)",
    ),
]
