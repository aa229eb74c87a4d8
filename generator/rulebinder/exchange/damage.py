"""Cells that a spreadsheet has spoiled: ranges that it took for dates, and its error codes."""

from __future__ import annotations

import re

from ..core.base.names import slugify
from ..errors import UserError
from .grids import Grid, Row
from .incoming import Plain

# As spreadsheets shorten them in the commonest languages.
_MONTH = (
    "(?:jan|janv|jän|ene|gen|sty|янв|feb|févr?|fev|lut|фев|mar|mars|mär|mrz|mrt|мар|apr|avr|abr|kwi"
    "|апр|may|mai|mag|mei|maj|май|jun|juin|giu|cze|июн|jul|juil|lug|lip|июл|aug|août|ago|sie|авг"
    "|sept?|set|wrz|сен|oct|okt|ott|out|paź|окт|nov|lis|ноя|dec|déc|dez|dic|des|gru|дек)"
)
_WITHOUT_YEAR = re.compile(
    rf"[0-9]{{1,2}}(?:[-/]|\. ?){_MONTH}\.?|{_MONTH}\.?(?:-[0-9]{{1,2}}| [0-9]{{2}})"
    # With a space, only what is no word: "2 set" and "Gen 1" are not dates.
    r"|[0-9]{1,2} (?:jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec)"
    r"|(?:jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec) [0-9]"
    r"|[0-9]{1,2}月[0-9]{1,2}日",
    re.I,
)
_WITH_YEAR = re.compile(
    r"(?:((?:19|20)[0-9]{2})([-/.])[0-9]{1,2}\2[0-9]{1,2}"
    rf"|[0-9]{{1,2}}([-/.])(?:[0-9]{{1,2}}|{_MONTH})\3((?:19|20)[0-9]{{2}})"
    rf"|[0-9]{{1,2}}-{_MONTH}-([0-9]{{2}})"
    rf"|(?:[0-9]{{1,2}}/[0-9]{{1,2}}/|[01][0-9]\.[01][0-9]\.)(2[0-9]))"
    r"(?:[ T]0?0:00(?::00(?:\.0+)?)?Z?)?",
    re.I,
)
_DATE_HEADING = re.compile(
    r"\b(?:dat(?:e|es|um|a)|fecha|day|birthday|when|time|timestamp|born|died|added|created|updated"
    r"|modified|edited|published|released?|played|since|until|due)\b"
)
_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|N/A|SPILL!|CALC!|ERROR!)|#{5,}")


def refuse_damage(grid: Grid, header: list[str], body: list[Row]) -> None:
    for at, heading in enumerate(header):
        if damage := _first_damage(heading, [row.cells[at] for row in body]):
            row, cause = body[damage[0]], damage[1]
            place = f"{grid.letters[at]}{row.line}" + (f" ({heading})" if heading else "")
            raise UserError(f'{grid.at(row)}: "{row.cells[at]}" in cell {place} {cause}')


def refuse_damaged_records(records: list[Plain], places: list[str]) -> None:
    """JSON is often saved from a spreadsheet, and then has the same damage."""
    columns: dict[str, list[tuple[str, str]]] = {}
    for record, place in zip(records, places, strict=True):
        for key, value in record.items():
            if isinstance(value, str):
                columns.setdefault(key, []).append((place, value.strip()))
    for key, cells in columns.items():
        if damage := _first_damage(key, [cell for _, cell in cells]):
            place, cell = cells[damage[0]]
            raise UserError(f'{place}: "{cell}" under "{key}" {damage[1]}')


def _first_damage(heading: str, cells: list[str]) -> tuple[int, str] | None:
    """Which of a column's cells is spoiled, and how."""
    holds_dates = _holds_dates(heading, list(filter(None, cells)))
    for at, cell in enumerate(cells):
        if _ERROR.fullmatch(cell):
            return at, "is a spreadsheet's error. Mend its formula, or empty the cell."
        if not holds_dates and (_WITHOUT_YEAR.fullmatch(cell) or _WITH_YEAR.fullmatch(cell)):
            return at, (
                "is a date, which is what a spreadsheet makes of a range such as 1-3 or a "
                "fraction such as 1/2. Format the column as text, and type it again. "
                'If it does hold dates, put "date" in its heading.'
            )
    return None


def _holds_dates(heading: str, cells: list[str]) -> bool:
    """A spreadsheet gives a spoiled range the current year, or reads 1-50 as 1 January 1950."""
    if _DATE_HEADING.search(slugify(re.sub("(?<=[a-z])(?=[A-Z])", " ", heading))):
        return True
    dates = [date for cell in cells if (date := _WITH_YEAR.fullmatch(cell))]
    dated = [d for d in dates if not re.search(r"(?:^|[-/.])0?1(?:[-/. T]|$)", d[0])]
    years = {date[1] or date[4] or date[5] or date[6] for date in dated}
    return len(dates) == len(cells) and len(years) > 1
