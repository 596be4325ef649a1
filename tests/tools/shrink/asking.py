"""What the tests of `shrink` share."""

from tests.harness import AFTER_RELU, BEFORE_RELU

EXIT_CODES = {"shrunk": 0, "minimal": 0, "passes": 1, "unknown": 3}
RELU = ("--torch", AFTER_RELU, "--good", BEFORE_RELU)


def shrunk(torchmatrix, *arguments):
    ran = torchmatrix.ask("shrink", "--json", *arguments)
    answer = ran.json
    assert ran.code == EXIT_CODES[answer["outcome"]], ran.text
    if answer["script"]:
        assert (torchmatrix.folder / answer["script"]).read_text() == answer["text"]
        assert answer["lines"] == len(answer["text"].splitlines())
    return answer


def alone(torchmatrix, answer, *releases):
    """The script's cells in a folder of its own, by release."""
    torchmatrix.write("elsewhere/deep/down/alone.py", answer["text"].encode())
    ran = torchmatrix("run", "elsewhere/deep/down/alone.py", "--torch", ",".join(releases))
    return {cell["torch"]: cell for cell in ran.cells}
