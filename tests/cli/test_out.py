"""--out replaces what the same command wrote before, and nothing else."""

import pytest

from matrix import outputs
from matrix.lab.artifacts import gather
from tests.harness import OLDEST, ROOT

RUN = [
    "index.html",
    "summary.md",
    "junit.xml",
    "results.csv",
    "results.json",
    "history.json",
    "badges/bug.svg",
]
COMMANDS = {
    "run": (["--out", "docs"], RUN),
    "compare": (["--out", "docs", "--against", "bug.py"], ["index.html", "comparison.json"]),
    "shrink": (["--out", "docs/small.py"], ["small.py"]),
    "plan": (["--out", "docs/plan.json"], ["plan.json"]),
}


def assert_each_is_kept(torchmatrix, arguments, names):
    for name in names:
        mine = torchmatrix.write(f"docs/{name}", '{"format": 1, "mine": true}')
        before = torchmatrix.snapshot()
        torchmatrix(*arguments).assert_refused(name)
        assert torchmatrix.snapshot() == before
        mine.unlink()


@pytest.mark.exhaustive
@pytest.mark.parametrize("command", COMMANDS)
def test_a_file_of_the_users_stops_the_command_and_its_own_do_not(torchmatrix, no_torch, command):
    options, names = COMMANDS[command]
    torchmatrix.write("bug.py", "unused = 1\nraise KeyError")
    arguments = (command, "bug.py", *options, *no_torch)
    assert_each_is_kept(torchmatrix, arguments, names)
    first, second = torchmatrix(*arguments), torchmatrix(*arguments)
    assert first.code == second.code != 2, second.text


@pytest.mark.exhaustive
@pytest.mark.slow
def test_triage_replaces_its_own_answer_unless_the_user_has_edited_it(torchmatrix):
    torchmatrix.write("bug.py", "unused = 1\nraise KeyError")
    arguments = ("triage", "bug.py", "--out", "docs", "--torch", OLDEST)
    assert_each_is_kept(
        torchmatrix, arguments, ["index.html", "reply.md", "triage.json", "repro.py"]
    )
    assert torchmatrix(*arguments).code == torchmatrix(*arguments).code == 0
    reply = torchmatrix.folder / "docs" / "reply.md"
    reply.write_text(f"Thank you for the report.\n\n{reply.read_text()}")
    torchmatrix(*arguments).assert_refused("reply.md")


def test_keep_removes_and_replaces_only_what_it_brought_back(torchmatrix, no_torch):
    torchmatrix.write(
        "train.py",
        "import sys\nfor name in sys.argv[2:]: open(name + '.pt', 'w').write(sys.argv[1])",
    )
    arguments = ("run", "train.py", "--out", "docs", "--keep", "*.pt", *no_torch, "--")
    (folder,) = torchmatrix(*arguments, "first", "again", "stale", "edited").out.glob(
        "artifacts/train/*"
    )
    for name in ("edited", "added", "in_the_way"):
        (folder / f"{name}.pt").write_text("mine")
    (folder / "linked.pt").symlink_to("added.pt")
    ran = torchmatrix(*arguments, "second", "again", "in_the_way", "linked")

    mine = dict.fromkeys(["edited", "added", "in_the_way", "linked"], "mine")
    assert {path.stem: path.read_text() for path in folder.iterdir()} == {"again": "second", **mine}
    assert "in_the_way.pt could not be kept" in ran.stdout


def test_what_the_shards_kept_replaces_no_file_of_the_users(torchmatrix):
    shard, out = torchmatrix.folder / "shard", torchmatrix.folder / "out"
    mine = torchmatrix.write("out/artifacts/train/best.pt", "mine")
    for text in ("first", "second"):
        torchmatrix.write_all({"shard/train/best.pt": text, "shard/train/last.pt": text})
        kept, lost = gather([shard], out)
        assert kept.endswith(": 1.") and "best.pt could not be kept" in lost
        assert (mine.read_text(), mine.with_name("last.pt").read_text()) == ("mine", text)


def test_report_keeps_the_users_page(torchmatrix):
    page = torchmatrix.write("docs/index.html", "my page")
    torchmatrix("report", ROOT / "tests/released/stored/run", "--out", "docs").assert_refused(
        "index.html"
    )
    assert page.read_text() == "my page"


@pytest.mark.parametrize(
    ("name", "beginning"),
    [
        ("reports/published/index.html", outputs.REPORT_PAGE),
        ("reports/published/changes.html", outputs.REPORT_PAGE),
        ("reports/published/summary.md", outputs.SUMMARY),
        ("reports/published/junit.xml", outputs.JUNIT),
        ("reports/published/results.csv", outputs.CSV),
        ("tests/released/stored/run/results.json", outputs.RESULTS),
        ("tests/released/stored/run/history.json", outputs.HISTORY),
        ("tests/released/stored/plan.json", outputs.PLAN),
    ],
)
def test_what_was_published_or_stored_is_known_as_ours(name, beginning):
    assert outputs.is_ours(ROOT / name, beginning)
