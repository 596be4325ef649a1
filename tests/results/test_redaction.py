import string
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matrix.results.redaction import Redactor

SECRET = "zq7-kestrel-3.25-x'\"\\é-quillfeather-0x7f3a2c001d90-marmoset-tundra"
WORDS = ("kestrel", "quillfeather", "marmoset", "tundra", "ulrike")
TESTS = """
import os, pytest
SECRET, HOME = os.environ["API_TOKEN"], os.path.expanduser("~")

@pytest.mark.parametrize("value", [SECRET, SECRET.encode(), HOME + "/data"])
def test_id(value): pass

@pytest.mark.parametrize("value", [SECRET, os.environ["OTHER_KEY"]])
def test_twins(value): assert value == SECRET

def test_cut_by_pytest(): assert SECRET == "x" * 80
def test_home_cut_by_pytest(): assert HOME + "/y" * 40 == "x" * 80
"""
SCRIPTS = {
    "cut_signature": "raise ValueError('x' * 280 + SECRET)",
    "normalised_signature": "raise SystemExit(SECRET)",
    "reprs": (
        "print([SECRET], repr([SECRET]).encode(), ['a\\n' + HOME], json.dumps(SECRET), '-I' + HOME)"
    ),
    "cut_warning": "warnings.warn('x' * 1970 + SECRET)",
    "cut_output": "print('x' * 32680 + SECRET + 'x' * 10**5 + SECRET + 'x' * 32680)",
}


def test_no_trace_reaches_what_is_published(torchmatrix, no_torch, tmp_path):
    home = tmp_path / "home" / "ulrike"
    home.mkdir(parents=True)
    opening = (
        "import json, os, warnings\n"
        "SECRET, HOME = os.environ['API_TOKEN'], os.path.expanduser('~')\n"
    )
    for name, code in SCRIPTS.items():
        torchmatrix.write(f"{name}.py", opening + code)
    torchmatrix.write("test_ids.py", TESTS)
    ran = torchmatrix(
        "run", ".", *no_torch, API_TOKEN=SECRET, OTHER_KEY="another-marmoset", HOME=home
    )
    assert [word for word in WORDS if word in ran.everything] == []
    assert [cell["status"] for cell in ran.cells if "twins" in cell["variant"]] == ["pass", "fail"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TOKENIZER_NAME", "bert-base-uncased"),
        ("PAD_TOKEN", "<|endoftext|>"),
        ("MAX_NEW_TOKENS", "128000"),
        ("SECRET_NAME", "production"),
        ("GOOGLE_APPLICATION_CREDENTIALS", "/dev/null"),
    ],
)
def test_harmless_values_stay(name, value):
    assert Redactor(Path("/cache"), {name: value}).text(f"it is {value}") == f"it is {value}"


@pytest.mark.parametrize(
    "name", ["DB_PWD", "AWS_ACCESSKEY", "OPENAI_KEY2", "hf_token", "PGPASSWORD"]
)
def test_names_that_suggest_a_secret(name):
    assert Redactor(Path("/cache"), {name: "made-up"}).text("it is made-up") == "it is <secret>"


def test_a_word_that_a_secret_happens_to_hold_stays():
    assert (
        Redactor(Path("/cache"), {"PASSWORD": "my-training-pw"}).text("training is done")
        == "training is done"
    )


@given(
    st.text(string.ascii_uppercase + string.digits + "'\"\\é", min_size=12, max_size=60), st.data()
)
def test_no_long_piece_of_a_secret_survives(secret, data):
    start = data.draw(st.integers(0, len(secret) - 12))
    piece = secret[start : data.draw(st.integers(start + 12, len(secret)))]
    assert Redactor(Path("/cache"), {"A_KEY": secret}).text(f"a {piece} b") == "a <secret> b"
