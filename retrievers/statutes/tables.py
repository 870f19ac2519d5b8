"""Read provisions from CSV or JSON, as a spreadsheet or a script saves them."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from retrievers.citations import bare_number, code_key
from retrievers.errors import LibraryError
from retrievers.statutes.statute import Statute, listed
from retrievers.user_packs import Section

# Likeliest first. Fields choose in this order, so "article" is the text only where nothing else is.
_HEADERS = {
    "text": "text provisiontext articletext sectiontext content contents body wording "
    "条文内容 条款内容 法条内容 内容 正文 原文 文本 条文 法条 条款 provision clause article",
    "number": "number articlenumber articleno sectionnumber sectionno provisionnumber clauseno "
    "clausenumber 条号 条款号 条文号 法条编号 条款编号 条文编号 条文序号 section article art sec "
    "num no 编号 条 条款 法条 条文 provision clause ref id 序号",
    "code": "code law lawname act statute 法律 法律名称 法规 法规名称 法典",
    "title": "title heading caption 标题 条旨 条文标题 条款标题",
}
_DELIMITERS = ",;\t|"
_TITLE_ROWS = 20
_NEEDED = "`number` and `text` (or 条号 and 内容)"
_SPREADSHEET_DATE = re.compile(r"\d{1,2}-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d|\d{1,2}月\d{1,2}日")
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|NUM|NULL|DIV/0)!)|nan|NaN")

_Row = tuple[str, dict[str, str]]
"""Where it is in the file, and its value for each field."""


def read_csv(text: str) -> Statute:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    for delimiter in _DELIMITERS:
        rows = _csv_rows(text, delimiter, strict=False)
        for skipped, (_, header) in enumerate(islice(rows, _TITLE_ROWS)):
            if columns := _columns(header):
                return _read_table(list(_csv_rows(text, delimiter, strict=True)), skipped, columns)
    raise LibraryError(f"it needs a header row that names the columns {_NEEDED}")


def _csv_rows(text: str, delimiter: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    stream = io.StringIO(text, newline="")
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise LibraryError(f"line {line}: its quotation marks don't pair up ({error})") from error


def _read_table(table: list[tuple[int, list[str]]], start: int, columns: dict[str, int]) -> Statute:
    header = table[start][1]
    rows, unused = [], set()
    for line, cells in table[start + 1 :]:
        filled = {i for i, cell in enumerate(cells) if cell} - set(columns.values())
        if any(i > max(columns.values()) and not "".join(header[i : i + 1]) for i in filled):
            raise LibraryError(
                f"line {line} has more cells than the header; put its text in quotation marks"
            )
        if cells != header:
            unused |= filled
            rows.append(
                (f"line {line}", {f: "".join(cells[i : i + 1]) for f, i in columns.items()})
            )
    statute = _statute(rows, [header[i] or f"column {i + 1}" for i in sorted(unused)])
    if above := [f"“{' '.join(cells).strip()}”" for _, cells in table[:start]]:
        statute.notes.append(f"Left out, above the header: {listed(above, 3)}.")
    return statute


def read_json(text: str) -> Statute:
    """A list of objects, one object to a line, or an object from number to text."""
    values = _json_values(text)
    records = values[0] if len(values) == 1 else values
    name, unused = None, dict[str, None]()
    if isinstance(records, dict):
        lists = [k for k, v in records.items() if isinstance(v, list) and v and type(v[0]) is dict]
        if len(lists) == 1:
            wrapper, records = records, records[lists[0]]
            naming = _choose(list(wrapper), f"{_HEADERS['code']} name title 名称", set())
            name_key = None if naming is None else list(wrapper)[naming]
            name = _as_text(wrapper[name_key], "its name") if name_key else None
            unused = dict.fromkeys(key for key in wrapper if key not in (name_key, *lists))
        elif _columns(list(records)):
            records = [records]
        elif all(re.search(r"\d", bare_number(key)) for key in records):
            records = [{"number": number, "text": words} for number, words in records.items()]
    if not isinstance(records, list):
        raise LibraryError(f"it needs a list of objects, each with {_NEEDED}")

    rows = []
    known: dict[tuple[str, ...], dict[str, int] | None] = {}
    for count, record in enumerate(records, start=1):
        place, keys = f"item {count}", tuple(record) if isinstance(record, dict) else ()
        if keys not in known:
            known[keys] = _columns(keys)
        if not (columns := known[keys]):
            raise LibraryError(f"{place} is not an object with {_NEEDED}")
        rows.append((place, {f: _as_text(record[keys[i]], place) for f, i in columns.items()}))
        unused |= {key: None for i, key in enumerate(keys) if i not in columns.values()}
    statute = _statute(rows, list(unused))
    statute.name = name
    return statute


def _json_values(text: str) -> list[object]:
    # Numbers stay as they were typed: section 1.10 is not section 1.1.
    decoder = json.JSONDecoder(
        parse_float=str, parse_int=str, parse_constant=lambda _: None, object_pairs_hook=_object
    )
    values, position = [], 0
    try:
        while start := re.compile(r"\S").search(text, position):
            value, position = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise LibraryError(f"line {error.lineno} is not valid JSON ({error.msg})") from error
    except RecursionError as error:
        raise LibraryError("it is nested too deeply") from error
    return values


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    record: dict[str, object] = {}
    for key, value in pairs:
        if key in record:
            raise LibraryError(f"one object has the key {key!r} twice")
        record[key] = value
    return record


def _as_text(value: object, place: str) -> str:
    parts = value if isinstance(value, list) else [] if value is None else [value]
    if not all(isinstance(part, str) for part in parts):
        raise LibraryError(f"{place}: a value must be text, a number or a list of paragraphs")
    if re.search("[\ud800-\udfff]", text := "\n".join(map(str, parts))):
        raise LibraryError(f"{place}: it has half of a \\u pair, which is no character")
    return text.strip()


def _columns(header: Sequence[str]) -> dict[str, int] | None:
    columns: dict[str, int] = {}
    for field, spellings in _HEADERS.items():
        if (index := _choose(header, spellings, set(columns.values()))) is not None:
            columns[field] = index
    return columns if {"number", "text"} <= columns.keys() else None


def _choose(header: Sequence[str], spellings: str, taken: set[int]) -> int | None:
    free = {code_key(name): i for i, name in reversed(list(enumerate(header))) if i not in taken}
    return next((free[spelling] for spelling in spellings.split() if spelling in free), None)


def _statute(rows: list[_Row], unused: list[str]) -> Statute:
    rows = [(place, row) for place, row in rows if any(row.values())]
    # pandas writes a column of integers that has a blank in it as 1.0, 2.0.
    as_floats = all(re.fullmatch(r"\d+[.,]0+", row["number"]) for _, row in rows)
    has_codes = any(row.get("code") for _, row in rows)
    sections = []
    for place, row in rows:
        number = re.sub(r"^(\d+),(\d{1,2})$", r"\1.\2", row["number"].removeprefix("'"))
        number = bare_number(number.partition(".")[0] if as_floats else number)
        if not number or (has_codes and not row.get("code")):
            raise LibraryError(f"{place} has no {'code' if number else 'number'}")
        if _SPREADSHEET_DATE.fullmatch(number):
            raise LibraryError(
                f"{place}: a spreadsheet has turned its number into the date {number!r}; "
                "format the column as text and type it again"
            )
        if lost := next(filter(_SPREADSHEET_ERROR.fullmatch, (number, row["text"])), None):
            raise LibraryError(
                f"{place}: {lost!r} stands where a value was lost; "
                "format the column as text and type it again"
            )
        spaced = {field: value.replace("\xa0", " ") for field, value in row.items()}
        sections.append(Section(**spaced | {"number": number}))
    return Statute(sections, [f"Columns that were not read: {listed(unused)}."] * bool(unused))
