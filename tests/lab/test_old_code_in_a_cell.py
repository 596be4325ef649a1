"""A missing file is named, with what points to it. And what else a cell gives old code."""

import pytest

pytestmark = pytest.mark.slow
PARSER = """
import argparse, os
parser = argparse.ArgumentParser()
parser.add_argument("--save", default=".")
parser.add_argument("-d", "--data-root", default=os.path.join("data", "voc"))
parser.add_argument("--base", default="vgg.pth")
args = parser.parse_args()
"""
CONFIG = """
class Config(dict):
    def __init__(self):
        self._dict = {"TRAIN": {"LIST": "lists/train.txt"}}
    def __getattr__(self, name):
        raise SystemExit("its own code was run")

class Trainer:
    def __init__(self):
        self.config = Config()
        open(self.config._dict["TRAIN"]["LIST"])

Trainer()
"""
SCRIPTS = {
    "folder": (
        PARSER + "open(args.data_root + '/2007/train.txt')",
        "It opens data/voc/2007/train.txt, which is not there. "
        "That path may come from the option --data-root.",
    ),
    "name": (PARSER + "open('weights/' + args.base)", "comes from the option --base."),
    "setting": (CONFIG, "comes from the setting TRAIN.LIST."),
    "own_words": (PARSER + "raise OSError(f'{args.base} does not exist')", "the option --base."),
    "cycle": ("cfg = {}\ncfg.update({str(n): cfg for n in range(400)})\nopen('a')", "opens a,"),
    "nothing": (PARSER + "open('labels.txt')", "labels.txt, which is not there. Send files"),
}


def test_the_option_or_setting_behind_a_missing_file(torchmatrix, no_torch):
    torchmatrix.write_all({f"{name}.py": code for name, (code, _) in SCRIPTS.items()})
    ran = torchmatrix("run", ".", *no_torch)
    for name, (_, words) in SCRIPTS.items():
        cell = ran.cell(case=name)
        assert cell["label"] == "missing-file" and words in cell["reason"], name


def test_a_progress_bar_gets_the_size_of_a_terminal(torchmatrix, no_torch):
    torchmatrix.write("bar.py", "import os\nprint(*os.popen('stty size', 'r').read().split())")
    assert torchmatrix("run", "bar.py", *no_torch).cell()["stdout"] == "24 80\n"


def test_idle_threads_of_a_fresh_process_leave_the_cores_to_other_cells(torchmatrix, no_torch):
    torchmatrix.write("policy.py", "import os\nprint(os.environ['OMP_WAIT_POLICY'])")
    ran = torchmatrix("run", "policy.py", *no_torch, OMP_WAIT_POLICY=None)
    assert ran.cell()["stdout"] == "PASSIVE\n"
