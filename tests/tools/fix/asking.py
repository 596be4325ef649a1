"""What the tests of `fix` share."""

import subprocess
import textwrap

EXIT_CODES = {"proved": 0, "nothing": 0, "differs": 1, "fails": 1, "unknown": 3}
HEADER = (
    "import torch\nimport torch.nn.functional as F\nfrom torch import nn\ntorch.manual_seed(0)\n"
)


def fixed(torchmatrix, *arguments):
    ran = torchmatrix.ask("fix", *arguments, "--json")
    assert ran.code == EXIT_CODES[ran.json["verdict"]], ran.text
    return ran.json


def of_code(torchmatrix, code, *options):
    torchmatrix.write("train.py", HEADER + textwrap.dedent(code))
    return fixed(torchmatrix, "train.py", *options)


def checked(torchmatrix, code, old, new, *options):
    """Judges the patch that replaces one text by another."""
    code = HEADER + textwrap.dedent(code)
    assert old in code
    torchmatrix.write("train.py", code)
    torchmatrix.write("advice.py", code.replace(old, new))
    return fixed(torchmatrix, "train.py", "--check", "advice.py", *options)


def added(answer):
    lines = (answer["patch"] or "").splitlines()
    return [
        line[1:].strip()
        for line in lines
        if line.startswith("+") and not line.startswith("+++") and line[1:]
    ]


def apply(patch, folder):
    subprocess.run(
        ["patch", "-p1", "--fuzz=0"],
        input=patch.encode(),
        cwd=folder,
        check=True,
        capture_output=True,
    )
