"""Takes the markup and a template's examples out of a text, and puts each value on the line of its name."""

import itertools
import re

_LONGEST_LINE = 2000
_FOR_EXAMPLE = r"(?:e\.? ?g\b\.?|for example|for instance|example:|ex[.:])"
_NUMBER = r"v?\d+\.\d[\w.+]*"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in [
        (rf" ?[(\[<]{_FOR_EXAMPLE}[^)\]>\n]{{0,200}}[)\]>]", ""),
        (rf"(?<=[:,] ){_FOR_EXAMPLE}[^:\n]{{0,40}}$|,? {_FOR_EXAMPLE}[^:\n]{{0,40}}(?=:)", ""),
        (r"(?<![\w.])_([a-z]+)_(?![\w.])", r"\1"),  # emphasis
        (r"\\\n", " "),  # a command that goes on
        (r"^(?:>>> |In \[\d+\]: ).*(torch\.(?:__version__|version\.cuda))\)?\n(?:Out\[\d+\]: )?'?(?=\d)", r"\1: "),
        (rf"^(?:#+ )?((?:py)?torch|python|cuda|numpy)(?: version)?[:?]?\n{{1,2}}(?={_NUMBER}$)", r"\1: "),  # a form
        (r'^name = "([\w.-]+)"\nversion = "([^"\n]+)"', r"\1==\2"),  # a part of a lock file
        (r"^Name: ([\w.-]+)\nVersion: ", r"\1=="),  # pip show
        (r"^\W{0,3}GPU:\n- (?=\w+ \w)", "GPU: "),  # Lightning's
        (r"^- available: +(True|False)\n- version: +(?=\d|None)", "torch.version.cuda: "),
        (rf"\b(python|cuda|numpy) (?:from )?{_NUMBER} ?(?:to|->|→) ?(?:\1 )?(?={_NUMBER})", r"\1 "),
    ]
]
_IS_TORCH = re.compile(r"(?i)(?:py)?torch(?: version)?")


def tidy(text: str) -> str:
    text = text.replace("\t", "  ").replace("\xa0", " ").replace("\uff1a", ":").replace("\u2019", "'")
    text = re.sub(r"(?m)^ *(?:```|~~~)[\w-]* *$", "", text)
    text = re.sub(r"[*`]|\x1b\[[\d;]*m|</?(?:details|summary|b|br|p|pre|code)>", "", text)
    lines = [re.sub(r"^(?:> ?(?!>> ))+", "", line[:_LONGEST_LINE].strip()).strip() for line in text.split("\n")]
    text = re.sub(" {3,}", "  ", "\n".join(_without_tables(lines)))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _without_tables(lines: list[str]) -> list[str]:
    plain = []
    for is_table, group in itertools.groupby(lines, key=lambda line: line.startswith("|")):
        if is_table:
            rows = [[cell.strip() for cell in line[1:].removesuffix("|").split("|")] for line in group]
            plain += _table_as_lines([row for row in rows if "".join(row).strip("-: ")])
        else:
            plain += [line.replace("|", " ") for line in group]
    return plain


def _table_as_lines(rows: list[list[str]]) -> list[str]:
    """A table may set several machines side by side, or one below the other. Each becomes a list of its own."""
    if len(rows) > 1 and any(map(_IS_TORCH.fullmatch, rows[0])) and not re.search(r"\d\.\d", "".join(rows[0])):
        machines = [list(zip(rows[0], row, strict=False)) for row in rows[1:]]
    elif any(_IS_TORCH.fullmatch(row[0]) and len(re.findall(r"(?:^|\|)v?\d\.\d", "|".join(row))) > 1 for row in rows):
        columns = range(1, min(map(len, rows)))
        machines = [[(row[0], row[column]) for row in rows] for column in columns]
    else:
        return ["  ".join(row).strip() for row in rows]
    lines = []
    for cells in machines:
        remarks = " ".join(value for _, value in cells if not re.search(r"\d", value))
        lines += [
            "",
            f"## Machine {remarks}",
            *(f"{name}: {value}" for name, value in cells if re.search(r"\d", value)),
        ]
    return [*lines, "##"]
