"""An edit changes the lines that it edits, and no other byte of the file."""

import json

import pytest

from matrix.source.saved_file import SavedFile, unified_diff

CODE = "# café\nx += 1\nprint(x)\n"


def edited(name, data):
    file = SavedFile(name, data, is_script=True)
    return file.with_code(file.code.replace("x += 1", "x = x + 1"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_script_keeps_its_encoding_and_line_ends(encoding, line_end):
    text = CODE.replace("\n", line_end)
    expected = text.replace("x += 1", "x = x + 1")
    assert edited("train.py", text.encode(encoding)).data == expected.encode(encoding)


def test_a_notebook_keeps_its_outputs_and_layout():
    output = {"output_type": "stream", "name": "stdout", "text": ["x += 1\n"]}
    cell = {"cell_type": "code", "metadata": {}, "execution_count": 1, "outputs": [output]}

    def notebook(line):
        cells = [{**cell, "source": ["%matplotlib inline\n", line, "print(x)"]}]
        contents = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 2}
        return json.dumps(contents, indent=1).encode()

    assert edited("train.ipynb", notebook("x += 1\n")).data == notebook("x = x + 1\n")


def test_a_diff_marks_a_missing_last_line_end():
    before = SavedFile("train.py", b"x += 1")
    lines = unified_diff(before, edited("train.py", before.data)).splitlines()
    assert lines[3:] == [
        "-x += 1",
        r"\ No newline at end of file",
        "+x = x + 1",
        r"\ No newline at end of file",
    ]
