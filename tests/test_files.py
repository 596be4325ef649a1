"""Files as people really save them."""

import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matrix.files import decode
from matrix.sizes import parse_size
from matrix.source.text import read_source

WINDOWS = [
    "torch 1.10\n",
    "# café\n",
    "ñañx",
    "“q” €",
    "-" * 50,
    "\x1b[31m",
    "\xa0",
    "The quick brown fox. " * 30,
]
ANY = [*WINDOWS, "訓練", "привет", "🔥", "│ a │"]


def texts(pieces):
    return st.lists(st.sampled_from(pieces), max_size=8).map(
        lambda chosen: "".join(["to", *chosen])
    )


@given(texts(ANY), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]))
def test_unicode_reads_as_it_was_written(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text
    assert decode(codecs.BOM_UTF16_BE + text.encode("utf-16-be")) == text


@given(texts(WINDOWS))
def test_windows_text_reads_as_it_was_written(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_script_that_python_would_refuse_is_made_readable(tmp_path, encoding):
    (tmp_path / "bug.py").write_bytes("import os\r\n\r\n\r\nword = 'café €'\r\n".encode(encoding))
    names = {}
    exec(read_source(tmp_path / "bug.py"), names)
    assert names["word"] == "café €"


@pytest.mark.parametrize(
    ("text", "size"), [("25GB", 25 * 10**9), (" 1.5 g", 15 * 10**8), ("2Gi", 2**31), ("1KiB", 1024)]
)
def test_sizes(text, size):
    assert parse_size(text) == size
