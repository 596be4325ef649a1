"""The catalogue of PyTorch's changes as data, and how a run is told to take it."""

import pytest
from packaging.version import Version

from matrix.catalog.changes import as_script, bundled_changes, known_changes
from tests.harness import AFTER_RELU, NEWEST

FIVE = {"edgeconnect_gan", "pointpillars_fpn", "raft_encoder", "solov2", "voxelpose_dual_net"}
CHANGES = {change.id for change in known_changes()}
ENTRY = (bundled_changes() / "six_removed.toml").read_text()


def is_silent(change):
    before, after = change.before, change.after[0]
    if before.prints is None or after.prints is None:
        return False
    return before.prints != after.prints and not after.warns


def test_it_is_large_spread_over_the_releases_and_a_third_silent():
    releases = sorted({Version(change.release) for change in known_changes()})
    assert len(CHANGES) >= 60
    assert (str(releases[0]), str(releases[-1])) == ("0.4", "2.16") and len(releases) >= 24
    assert 3 * sum(map(is_silent, known_changes())) >= len(CHANGES)


def test_each_entry_is_a_few_lines():
    for change in known_changes():
        assert len(as_script(change.code).splitlines()) <= 30, change.id


@pytest.mark.parametrize(
    ("arguments", "cases"),
    [
        ("", FIVE),
        ("--profile full", FIVE),
        ("--profile changes", CHANGES),
        ("changes", CHANGES),
        ("--profile nightly --cuda cpu", FIVE | CHANGES),
        ("--profile changes six_removed solov2", {"six_removed", "solov2"}),
    ],
)
def test_what_a_run_takes(torchmatrix, arguments, cases):
    plan = torchmatrix("plan", *arguments.split(), "--torch", NEWEST, "--json").json
    assert {cell["case"] for cell in plan["cells"]} == cases


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('release = "2.0"', 'release = "2.1"', "outcomes needs an entry for 2.1"),
        ('release = "2.0"', 'release = "soon"', "release"),
        ("remedy =", "remedey =", "Did you mean remedy?"),
        ("{ raises =", '{ prints = "1", raises =', "give one of prints, raises and crashes"),
        ("ModuleNotFoundError: No", "No", 'write it as "Class: a fragment of the message"'),
        ("{ raises =", '{ warns = "old", raises =', "warns goes with prints"),
        (
            '{ prints = "inf" }',
            '{ raises = "ModuleNotFoundError: six" }',
            "must differ from the one before it",
        ),
        ("other_messages = [", 'other_messages = ["", ', "other_messages[1]"),
        ("remedy =", 'symptoms = [{ operation = "((" }]\nremedy =', "valid regular expression"),
        ("remedy =", "announced = true\nremedy =", "announced: give a release in quotes, or false"),
        ("[outcomes]", "[outcomes", "line"),
    ],
)
def test_a_bad_entry_is_refused_by_name(torchmatrix, old, new, message):
    torchmatrix.write("changes/mine.toml", ENTRY.replace(old, new))
    torchmatrix("plan", "changes/mine.toml").assert_refused("mine.toml", message)


def test_a_case_may_expect_an_output_and_warnings(torchmatrix, no_torch):
    expectations = {
        "right": 'prints = "1", warns = "old", never_warns = "new"',
        "other_output": 'prints = "2"',
        "missing_warning": 'warns = "new"',
        "forbidden_warning": 'never_warns = "old"',
    }
    toml = "".join(
        f'[variants.{name}]\nexpect = [{{ status = "pass", {keys} }}]\n'
        for name, keys in expectations.items()
    )
    code = "import warnings; warnings.warn('old'); print(1)"
    case = torchmatrix.case("mine", dict.fromkeys(expectations, code), toml)
    ran = torchmatrix("run", case, *no_torch)
    assert [cell["variant"] for cell in ran.cells if cell["expected"]] == ["right"]


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_frozen_plan_runs_each_cell_once_when_two_workers_share_a_release(torchmatrix):
    torchmatrix.python_of(AFTER_RELU)
    torchmatrix("plan", "--profile", "changes", "--torch", AFTER_RELU, "--out", "plan.json")
    ran = torchmatrix("run", "--plan", "plan.json", "--jobs", 2)
    assert ran.code == 0 and {cell["case"] for cell in ran.cells} == CHANGES
    assert ran.stderr.count(" original: ") == len(CHANGES)
