"""The self-contained HTML report."""

from pathlib import Path

import jinja2

from matrix.analysis.boundaries import case_sentence, rows
from matrix.report.grid import column_of, columns
from matrix.report.terminal import totals
from matrix.report.text import printable
from matrix.results.record import Results


def render_page(results: Results) -> str:
    import pandas

    ordered = columns(results)
    position = {column: index for index, column in enumerate(ordered)}
    frame = pandas.DataFrame(
        [(cell.case, cell.variant, position[column_of(cell)], n) for n, cell in enumerate(results.cells)],
        columns=["case", "variant", "column", "cell"],
    )
    # Columns go in by position, because pandas would sort 1.10 before 1.9.
    table = frame.pivot(index=["case", "variant"], columns="column", values="cell").fillna(-1).astype(int)
    cells = rows(results)
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("page.html.j2").render(
        results=results,
        columns=ordered,
        table=dict(zip(table.index, table.to_numpy().tolist(), strict=True)),
        sentences={case.name: case_sentence(case, cells) for case in results.cases},
        totals=totals(results),
    )
    return printable(page)
