"""Which free runs the second witness makes, and what it concludes from their records."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from matrix.engine.comparison.free_runs import FreeOptions, Setup
from matrix.engine.comparison.record import TextLine, WrittenFile, read_record
from matrix.engine.comparison.witness import LockStep, SecondWitness
from matrix.engine.ending import Side
from matrix.observation import Context, Observation
from matrix.results.redaction import Redactor
from matrix.targets.entries import Entry
from matrix.targets.target import Target
from matrix.targets.tree import Tree
from tests.engine.records import PROCESS, run, tensor

FREE = "running it freely"
CONTROL = "running a control"
REPEAT = "checking that it repeats"
RECORDING = "recording its random numbers"
SHARING = "running it on the reference's random numbers"


def trained(value=1.0, last_line=None, **facts):
    """A run of two steps, after which its weight has this value."""
    if last_line:
        facts["printed"] = [TextLine(text=last_line, step=2, file="train.py", line=7)]
    return run(tensor("w", [0.5, value]), **facts)


def image(digest):
    return [WrittenFile(name="plot.png", digest=digest)]


def checkpoint(value, name="last.pt"):
    tensors = [tensor("['w']", [value])]
    return [WrittenFile(name=name, digest="", is_read=True, is_late=True, tensors=tensors)]


def setup(environment):
    target = Target(Entry(Path("/home/me/train.py"), Path("/home/me")), Tree())
    return Setup(Side(environment, target, SimpleNamespace(id=environment), "cpu"))


class Scene:
    """Stands in for the lab, and gives each kind of run the record that the test has written."""

    def __init__(self, folder):
        self.folder = folder
        self.redactor = Redactor(folder, {"API_TOKEN": "hunter2hunter2"})
        self.progress = SimpleNamespace(step=lambda _, activity: self.activities.append(activity))
        self.activities = []
        self.instruments = []
        self.records = {}
        self.draws = []
        self.failing = None

    def start(self, reference, other, *, is_same_code=True, options=None, **records):
        """The `control`, `late_control` and `repeat` are by default just like the reference."""
        self.records = {"reference": reference, "other": other, "shared": other, **records}
        options = FreeOptions(is_same_code, most_bytes=1000, **options or {})
        self.witness = SecondWitness(self, setup("old"), options, self.folder)
        self.other = setup("new")
        self.run = self.witness.run(self.other)

    def testify(self, reference, other, lock_step=None, **more):
        self.start(reference, other, **more)
        return self.witness.testify(self.other, self.run, lock_step or LockStep(reference))

    def observe(self, target, environment, device, instruments, *, fresh):
        (instrument,) = instruments
        self.instruments.append(instrument)
        role = self._role(environment, instrument)
        folder = instrument.record_folders.writes
        folder.mkdir()
        if record := self.records.get(role, self.records["reference"]):
            (folder / PROCESS).write_text(record.processes[PROCESS].model_dump_json())
        if role == "shared":
            (folder / "draws-main").write_text("\n".join(map(json.dumps, self.draws)))
        return Observation(exit_code=int(role == self.failing), context=Context(torch="1.10.0"))

    def _role(self, environment, instrument):
        if noise := instrument.options["noise"]:
            return "late_control" if noise["quiet_steps"] else "control"
        if environment.id == "new":
            return "shared" if instrument.options["draws"] else "other"
        return "repeat" if self.activities[-1] == REPEAT else "reference"


@pytest.fixture
def scene(tmp_path):
    return Scene(tmp_path)


def summaries(testimony):
    return [difference.summary for difference in testimony.differences]


def test_equal_runs_need_no_control(scene):
    testimony = scene.testify(trained(), trained(), LockStep())

    assert (testimony.agrees, testimony.is_exact, testimony.compared) == (True, True, 1)
    assert testimony.extent() == "Two free runs end, after 2 steps, bit for bit alike."
    assert scene.activities == [FREE, FREE]


def test_one_control_is_enough_to_explain_rounding(scene):
    testimony = scene.testify(trained(), trained(1.00002), control=trained(1.00001))

    assert (testimony.agrees, testimony.is_exact) == (True, False)
    assert testimony.largest_error == pytest.approx(2e-5, rel=0.01)
    assert "no further apart than rounding" in testimony.extent()
    assert scene.activities == [FREE, FREE, CONTROL]


def test_a_change_must_outlast_two_controls_with_opposite_noise(scene):
    testimony = scene.testify(trained(), trained(2.0), control=trained(1.00001))

    assert summaries(testimony) == [
        "In two free runs, w differs from step 2 on. "
        "It ends off by 0.5 of its size, where rounding explains 1.6e-05."
    ]
    noises = [instrument.options["noise"] for instrument in scene.instruments[2:]]
    assert [(noise["sign"], noise["pause"]) for noise in noises] == [(1, False), (-1, True)]


def test_a_distance_just_beyond_the_controls_is_a_doubt(scene):
    testimony = scene.testify(trained(), trained(1.0001), control=trained(1.00001))

    assert testimony.differences == []
    assert testimony.doubts == [
        "In the free runs w differs, and it cannot tell that from rounding."
    ]


def test_a_control_that_fails_neither_excuses_nor_convicts(scene):
    scene.failing = "control"
    testimony = scene.testify(trained(), trained(2.0), control=trained(2.0))

    assert (testimony.differences, len(testimony.doubts)) == ([], 1)


def test_the_first_tensor_saved_value_and_line_are_listed(scene):
    def ending(value):
        weights = [tensor(name, [0.5, value]) for name in "ab"]
        line = TextLine(text=f"loss {value}", step=2, file="train.py", line=7)
        return run(*weights, printed=[line], files=checkpoint(value))

    testimony = scene.testify(ending(1.0), ending(2.0))

    assert [each.what for each in testimony.differences] == ["state", "saved", "printed"]
    assert testimony.differing == 4
    assert "['w'] in last.pt differs at the end." in testimony.differences[1].summary
    assert (testimony.differences[2].file, testimony.differences[2].line) == ("train.py", 7)
    assert testimony.printed == [("loss 1.0", "loss 2.0")]


def test_a_changed_row_of_a_file_is_named(scene):
    def writing(row):
        lines = [TextLine(text=row)]
        return run(files=[WrittenFile(name="scores.csv", digest="", is_read=True, lines=lines)])

    (summary,) = summaries(scene.testify(writing("f1,0.81"), writing("f1,0.5")))
    assert summary.startswith("In two free runs, a line of scores.csv differs at the end.")


def test_a_line_from_before_the_training_may_be_a_setting(scene):
    testimony = scene.testify(trained(printed=["workers=2"]), trained(printed=["workers=4"]))

    assert testimony.doubts == [
        "In the output, the reference has `workers=2` where the other side has `workers=4`. "
        "It cannot tell whether that is a result, or only a setting or a message."
    ]


@pytest.mark.parametrize(("is_same_code", "agrees"), [(True, True), (False, False)])
def test_only_two_releases_may_print_other_words(scene, is_same_code, agrees):
    reference, other = trained(last_line="SGD"), trained(last_line="Adam")
    assert scene.testify(reference, other, is_same_code=is_same_code).agrees == agrees


def test_secrets_are_redacted_from_lines_and_files(scene):
    line = TextLine(text="key hunter2hunter2")
    file = WrittenFile(name="hunter2hunter2.txt", digest="", lines=[line])
    scene.start(run(), run(printed=[line], files=[file]))

    assert scene.run.record.files[0].lines[0].text.startswith("key ")
    assert "hunter2" not in scene.run.record.model_dump_json()


@pytest.mark.parametrize("records", [(None, trained()), (trained(), None)])
def test_a_run_without_a_record_is_a_doubt(scene, records):
    (doubt,) = scene.testify(*records).doubts
    assert doubt.startswith("A free run died")


def test_a_record_that_was_cut_short_is_no_record(scene):
    scene.start(trained(), trained())
    (scene.run.folder / "ending-child").write_text('{"steps": 2')
    assert read_record(scene.run.folder, scene.run.seen, scene.redactor) is None


def test_what_was_not_compared_is_a_doubt(scene):
    testimony = scene.testify(trained(), trained(gaps=["a sparse tensor"]))
    assert (testimony.is_exact, testimony.doubts) == (False, ["Not compared: a sparse tensor."])


@pytest.mark.parametrize(
    ("options", "has_tf32", "agrees"),
    [
        ({}, False, False),
        ({}, True, True),
        ({"one_algorithm": True}, True, False),
        ({"tolerance": 1e-3}, False, True),
        ({"tolerance": 1e-6}, True, False),
    ],
)
def test_tf32_or_a_tolerance_allows_more(scene, options, has_tf32, agrees):
    testimony = scene.testify(trained(), trained(1.0005, has_tf32=has_tf32), options=options)

    assert testimony.agrees == agrees
    is_without_tf32 = "NVIDIA_TF32_OVERRIDE" in scene.instruments[0].variables
    assert is_without_tf32 == ("one_algorithm" in options)


def test_a_controls_drift_does_not_excuse_the_evaluation_after_an_equal_training(scene):
    reference, other = trained(last_line="accuracy 0.81"), trained(last_line="accuracy 0.71")
    drifted = trained(1.2, last_line="accuracy 0.70")
    (summary,) = summaries(scene.testify(reference, other, control=drifted))

    assert summary.startswith("In two free runs, a printed line differs from step 2 on.")


# The reference is checked against its own watched run.


def test_a_reference_that_changes_when_it_is_watched_is_no_witness(scene):
    scene.start(trained(last_line="a"), trained(last_line="b"))
    testimony = scene.witness.check_the_lock_step(scene.run, LockStep(leader=trained(2.0)))

    assert testimony.was_disturbed
    assert testimony.doubts == ["Watching the reference changes w, so the lock step is no witness."]
    assert testimony.printed == [("a", "b")]


@pytest.mark.parametrize("numbers", [("512", "640", "768"), ("512.25", "640.25", "768.25")])
def test_a_number_that_changes_by_itself_is_left_out(scene, numbers):
    reference, other, repeat = (trained(last_line=f"used {each}") for each in numbers)
    testimony = scene.testify(reference, other, LockStep(), repeat=repeat, control=repeat)

    assert (testimony.agrees, testimony.printed) == (True, [])
    assert testimony.notes == [
        "What differs between two runs of the reference is left out, "
        f"such as a number of `used {numbers[0]}`."
    ]
    assert scene.activities[2] == REPEAT


def test_a_number_that_only_watching_changes_is_not_left_out(scene):
    reference, watched = trained(last_line="loss 0.51225"), trained(last_line="loss 0.9")
    testimony = scene.testify(reference, reference, LockStep(watched))

    assert (testimony.notes, testimony.was_disturbed) == ([], False)
    assert testimony.doubts[0].startswith("Watching the reference changes a number of `loss")


# Random numbers.


def test_sides_that_draw_other_numbers_are_judged_on_shared_ones(scene):
    scene.draws = [{"what": "differed", "places": ["train.py:3"]}]
    lock_step = LockStep(trained(), saw_other_draws=True)
    testimony = scene.testify(trained(), trained(2.0), lock_step, shared=trained())

    assert (testimony.agrees, testimony.other_draws) == (True, {"train.py:3"})
    assert testimony.extent().startswith("Two free runs on the same random numbers end")
    assert scene.activities[2:] == [RECORDING, SHARING]
    recording, sharing = (each.record_folders for each in scene.instruments[2:])
    assert sharing.reads == recording.writes


@pytest.mark.parametrize(("places", "where"), [([], ""), (["b.py:1", "a.py:2"], " at a.py:2")])
def test_a_draw_that_cannot_be_shared_turns_a_difference_into_a_doubt(scene, places, where):
    scene.draws = [{"what": "unshared", "places": places}]
    testimony = scene.testify(trained(), trained(2.0), LockStep(trained(), saw_other_draws=True))

    assert testimony.differences == []
    assert testimony.doubts == [
        f"The free runs differ, but so do random numbers{where} that it cannot share."
    ]


@pytest.mark.parametrize(("shared", "failing"), [(None, None), (trained(), "shared")])
def test_a_side_that_does_not_run_on_shared_numbers_is_a_doubt(scene, shared, failing):
    scene.failing = failing
    testimony = scene.testify(trained(), trained(), LockStep(saw_other_draws=True), shared=shared)

    assert testimony.doubts == [
        "The sides draw other random numbers, and could not be run on the same ones."
    ]


@pytest.mark.parametrize(("value", "more_runs"), [(1.0, []), (2.0, [RECORDING, SHARING])])
def test_without_a_lock_step_the_draws_are_shared_unless_the_runs_are_equal(
    scene, value, more_runs
):
    scene.start(trained(), trained(value), shared=trained())

    assert scene.witness.testify_alone(scene.other, scene.run).agrees
    assert scene.activities[2:] == more_runs


# What has no distance.


def test_a_missing_file_is_a_difference_after_an_equal_training(scene):
    testimony = scene.testify(trained(files=checkpoint(1.0)), trained())
    assert summaries(testimony) == ["Only the reference writes last.pt."]


def test_a_missing_file_is_only_a_doubt_where_rounding_may_have_decided(scene):
    testimony = scene.testify(trained(files=checkpoint(1.0)), trained(1.0000001))
    assert (testimony.differences, testimony.doubts) == ([], ["Only the reference writes last.pt."])


@pytest.mark.parametrize(("optimizers", "agrees"), [(0, False), (1, True)])
def test_a_missing_gradient_counts_only_without_an_optimizer(scene, optimizers, agrees):
    gradient = tensor("gradient", [3.0])
    reference = run(tensor("w", [1.0], parts=[gradient]), optimizers=optimizers)
    other = run(tensor("w", [1.0]), optimizers=optimizers)
    assert scene.testify(reference, other).agrees == agrees


def test_the_optimizers_state_is_compared(scene):
    def with_momentum(value):
        return run(tensor("w", [1.0], parts=[tensor("momentum", [value])]))

    (difference,) = scene.testify(with_momentum(1.0), with_momentum(2.0)).differences
    assert difference.parameter == "the momentum of w"


@pytest.mark.parametrize(
    ("is_same_code", "watched", "is_a_difference"),
    [(False, "a", True), (False, "c", False), (True, "a", False)],
    ids=["two versions", "it never repeats", "two releases"],
)
def test_an_unreadable_file_that_differs(scene, is_same_code, watched, is_a_difference):
    reference, other = trained(files=image("a")), trained(files=image("b"))
    lock_step = LockStep(trained(files=image(watched)))
    testimony = scene.testify(reference, other, lock_step, is_same_code=is_same_code)

    sentence = "The two sides write other contents to plot.png"
    if is_a_difference:
        assert (summaries(testimony), testimony.doubts) == ([f"{sentence}."], [])
    else:
        assert summaries(testimony) == []
        assert testimony.doubts == [f"{sentence}, which it cannot read."]


@pytest.mark.parametrize(("in_lock_step", "agrees"), [("a", True), ("b", False)])
def test_an_unreadable_file_may_differ_by_rounding_if_the_lock_step_agrees(
    scene, in_lock_step, agrees
):
    reference, other = trained(files=image("a")), trained(1.0000001, files=image("b"))
    lock_step = LockStep(reference, trained(files=image(in_lock_step)))
    assert scene.testify(reference, other, lock_step).agrees == agrees


@pytest.mark.parametrize(
    ("in_lock_step", "agrees"), [(1.0000001, True), (1.0005, True), (1.1, False)]
)
def test_drift_does_not_hide_what_is_also_far_off_in_the_lock_step(scene, in_lock_step, agrees):
    lock_step = LockStep(trained(), trained(in_lock_step))
    testimony = scene.testify(trained(), trained(1.1), lock_step, control=trained(1.2))

    doubt = "In lock step w differs, and the free runs drift too far to confirm it."
    assert testimony.doubts == ([] if agrees else [doubt])


@pytest.mark.parametrize(
    ("other", "is_alike"),
    [
        (trained(), True),
        (trained(1.0000001), True),
        (trained(2.0), False),
        (run(tensor("w", [1.0])), False),
        (trained(gaps=["a sparse tensor"]), False),
        (None, False),
    ],
    ids=["equal", "rounding", "changed", "fewer steps", "not all seen", "no record"],
)
def test_a_side_that_crashes_may_have_trained_alike(scene, other, is_alike):
    scene.start(trained(last_line="accuracy 0.81", files=checkpoint(1.0)), other)
    assert scene.witness.has_trained_alike(scene.run) == is_alike
