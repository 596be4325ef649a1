"""The rule of the second witness, on records that are written by hand."""

import math

import pytest

from matrix.engine.comparison.distances import distances, first_unlike_output
from matrix.engine.comparison.record import TextLine, WrittenFile
from matrix.engine.comparison.weighing import excesses
from tests.engine.records import run, tensor


def judged(reference, other, *controls, is_same_code=True):
    found = distances(reference, other, is_same_code=is_same_code)
    weights = [distances(reference, each, is_same_code=True) for each in controls or [reference]]
    beyond = excesses(found.unequal(), weights, 0.0)
    if any(each.is_clear for each in beyond):
        return "differs"
    if beyond or found.doubts:
        return "unknown"
    return "rounding" if found.unequal() else "same"


@pytest.mark.parametrize(
    ("offset", "verdict"), [(0, "same"), (2e-5, "rounding"), (1e-4, "unknown"), (1e-3, "differs")]
)
def test_a_distance_is_judged_by_the_controls(offset, verdict):
    reference = run(tensor("w", [1.0]))
    other = run(tensor("w", [1 + offset]))
    control = run(tensor("w", [1 + 1e-5]))
    assert judged(reference, other, control) == verdict


def test_a_control_that_overflows_cannot_show_that_a_printed_number_differs():
    reference, other, control = (run(printed=[f"loss {x}"]) for x in ("6.7930", "6.9165", "nan"))
    assert judged(reference, other, control) == "unknown"


def test_an_early_step_tells_where_the_ends_drift_freely():
    reference = run(tensor("w", [1.0] * 20))
    control = run(tensor("w", [1.0] * 10 + [2.0] * 10))
    assert judged(reference, run(tensor("w", [1.0] * 9 + [3.0] * 11)), control) == "rounding"
    other = distances(reference, run(tensor("w", [1.0] + [1.01] * 19)), is_same_code=True)
    (excess,) = excesses(other.unequal(), [distances(reference, control, is_same_code=True)], 0.0)
    assert (excess.is_clear, excess.first.step) == (True, 2)


@pytest.mark.parametrize(
    "control", [run(), run(tensor("w", [math.inf]))], ids=["lacks it", "is not finite"]
)
def test_a_useless_control_neither_excuses_nor_convicts(control):
    assert judged(run(tensor("w", [1.0])), run(tensor("w", [2.0])), control) == "unknown"


def test_two_versions_may_rename_reorder_and_update_a_step_later():
    reference = run(tensor("a", [1.0, 2.0, 3.0, 4.0]), tensor("b", [9.0, 8.0, 7.0, 6.0]))
    other = run(tensor("y", [9.0, 9.0, 8.0, 6.000001]), tensor("x", [1.0, 2.0, 3.0, 4.0]))
    assert judged(reference, other, is_same_code=False) == "rounding"
    without_b = run(tensor("a", [1.0, 2.0, 3.0, 4.0]))
    assert judged(reference, without_b, is_same_code=False) == "unknown"


@pytest.mark.parametrize(
    ("reference", "other", "verdict"),
    [
        (["loss 0.5321 took 1.5 s"], ["loss 0.5321 took 9.25 s"], "same"),
        (["loss 0.532"], ["loss 0.53217"], "same"),
        (["numpy 1.21.6, cuda 10.2"], ["numpy 2.3.1, cuda 12.8"], "same"),
        (["loss 0.53217"], ["rate 0.1", "loss 0.53217"], "same"),
        (["loss 0.53217"], ["training loss: 0.53217"], "same"),
        (["loss 0.532170"], ["loss 0.532171"], "rounding"),
        (["loss 0.53217"], ["training loss: 0.7"], "unknown"),
        (["loss 0.53217"], ["step 1, loss 0.7"], "unknown"),
        (["Test accuracy: 14/21"], ["Accuracy: 7/21"], "unknown"),
        (["mean error: 7.54 min"], ["mean error: 1.31 min"], "unknown"),
        (
            ["4/4 [00:01<00:00, 3.17it/s, acc=0.667]"],
            ["4/4 [00:02<00:00, 1.05s/it, acc=0.667]"],
            "same",
        ),
        (
            ["4/4 [00:01<00:00, 3.17batch/s, acc=0.667]"],
            ["4/4 [00:01<00:00, 3.17batch/s, acc=0.333]"],
            "unknown",
        ),
        (["Test accuracy: 14/21"], ["Accuracy: 14/21"], "same"),
        (["started at 1800000000"], ["started at 1800000004"], "same"),
        (["1500000000 parameters"], ["1500000004 parameters"], "differs"),
        (["tensor(0.5, grad_fn=<AddBackward0>)"], ["tensor(0.5)"], "same"),
        (["accuracy 0.81"], ["accuracy 0.82"], "differs"),
        (["accuracy 0.5"], ["accuracy 0.54"], "differs"),
        (["100001 right"], ["100002 right"], "differs"),
        (["psnr 25.3dB"], ["psnr 21.0dB"], "differs"),
        (["loss 0.5"], ["loss nan"], "differs"),
        (["0x1.8p-3"], ["0x1.cp-3"], "differs"),
        (["tensor([ 1.5, -2.5])"], ["tensor([1.5, 2.5])"], "differs"),
    ],
)
def test_printed_numbers(reference, other, verdict):
    ours, theirs = run(printed=reference), run(printed=other, cuda="12.8")
    assert judged(ours, theirs, is_same_code=False) == verdict


def test_lines_that_are_printed_less_often_go_by_their_step():
    lines = [TextLine(text=f"loss {1 / step:.3f}", step=step) for step in range(1, 7)]
    assert judged(run(printed=lines), run(printed=lines[1::2]), is_same_code=False) == "same"
    changed = [TextLine(text="loss 0.900", step=2)]
    assert judged(run(printed=lines), run(printed=changed), is_same_code=False) == "differs"


@pytest.mark.parametrize(
    ("other", "source", "step", "verdict"),
    [
        (["cat", "dog"], "print(label)", 1, "same"),
        (["dog", "cat"], "print(label)", 1, "unknown"),
        (["cat"], "print(label)", 1, "unknown"),
        (["a cat", "a dog"], "print('a', label)", 1, "same"),
        (["dog", "cat"], "print(label)", 0, "same"),
    ],
    ids=["alike", "other labels", "fewer", "reworded", "before the training"],
)
def test_one_statement_must_print_the_same_words(other, source, step, verdict):
    ours = [TextLine(text=text, source="print(label)", step=step) for text in ("cat", "dog")]
    theirs = [TextLine(text=text, source=source, step=step) for text in other]
    weight = tensor("w", [1.0])
    runs = run(weight, printed=ours), run(weight, printed=theirs)
    assert judged(*runs, is_same_code=False) == verdict


def test_a_number_from_before_the_training_may_be_a_setting():
    weight = tensor("w", [1.0])
    reference, other = run(weight, printed=["workers=2"]), run(weight, printed=["workers=4"])
    assert judged(reference, other) == "unknown"


@pytest.mark.parametrize(
    ("rows", "facts", "verdict"),
    [
        (["0,cat", "1,dog", "2,dog"], {}, "same"),
        (["0,cat", "1,dog", "2,cat"], {}, "unknown"),
        (["0,cat", "1,dog"], {}, "unknown"),
        (["0,cat", "1,dog", "2,dog", "3,bird"], {}, "unknown"),
        ([], {}, "unknown"),
        (["0,cat", "1,dog", "3,dog"], {}, "differs"),
        (["0,cat", "1,dog", "2,dog", "3,bird"], {"is_early": True}, "same"),
        (["0,cat", "1,dog", "2,dog", "starting"], {"is_logged": True}, "same"),
    ],
)
def test_a_text_file_must_have_the_same_rows(rows, facts, verdict):
    def writing(rows, is_early=False, is_logged=False):
        lines = [TextLine(text=row) for row in rows]
        file = WrittenFile(name="rows.csv", digest="", is_read=True, is_early=is_early, lines=lines)
        return run(files=[file], printed=rows if is_logged else [])

    assert judged(writing(["0,cat", "1,dog", "2,dog"], **facts), writing(rows, **facts)) == verdict


def test_the_first_unlike_lines_are_found_past_an_inserted_one():
    reference, other = run(printed=["a", "b", "PASS"]), run(printed=["a", "new", "b", "FAIL"])
    assert first_unlike_output(reference, other, ()) == [("", "new"), ("PASS", "FAIL")]


def saved(name, *tensors):
    return run(files=[WrittenFile(name=name, digest="", is_read=True, tensors=tensors)])


@pytest.mark.parametrize(
    ("other", "verdict"),
    [
        (saved("epoch-9-loss-0.2.pt", tensor("['w']", [1.0])), "same"),
        (saved("last.pt", tensor("['renamed']", [1.0])), "same"),
        (saved("last.pt", tensor("['w']", [1.0], shape=(1, 1))), "differs"),
        (saved("last.pt", tensor("['w']", [1.001], epsilon=2**-10)), "differs"),
    ],
)
def test_saved_tensors(other, verdict):
    assert judged(saved("last.pt", tensor("['w']", [1.0])), other, is_same_code=False) == verdict


def test_a_text_file_or_a_saved_number_that_is_gone_is_a_doubt():
    def saving(*paths):
        lines = [TextLine(text=f"{path} = 0.75", source=path) for path in paths]
        return run(files=[WrittenFile(name="best.pt", digest="", is_read=True, lines=lines)])

    assert judged(saving("['best']"), run()) == "unknown"
    assert judged(saving("['best']"), saving(), is_same_code=False) == "unknown"
    assert judged(saving("['best']"), saving("['best_score']"), is_same_code=False) == "same"
    assert judged(saving("['foreach']"), saving()) == "same"


def test_what_only_the_reference_saves_is_missed():
    reference = saved("last.pt", tensor("['w']", [1.0]))
    assert distances(reference, run(), is_same_code=False).missing == [
        "Only the reference writes last.pt."
    ]
    assert distances(reference, saved("last.pt"), is_same_code=False).missing == [
        "Only the reference saves ['w'] in last.pt."
    ]


@pytest.mark.parametrize(("values", "verdict"), [([1.0, 2.0], "unknown"), ([1.0, 1.0], "same")])
def test_a_process_that_only_the_reference_starts_matters_if_it_trains(values, verdict):
    reference = run()
    (reference.processes["child"],) = run(tensor("w", values)).processes.values()
    assert judged(reference, run()) == verdict


def test_versions_with_other_numbers_of_steps_are_compared_only_at_the_end():
    reference, other = run(tensor("w", [5.0, 6.0, 7.0, 1.0])), run(tensor("w", [9.0, 1.0000001]))
    assert judged(reference, other, is_same_code=False) == "rounding"
    assert judged(reference, other) == "differs"


def test_a_tensor_with_more_elements_that_are_not_finite_differs():
    broken = tensor("w", [1.0]).model_copy(update={"sketch": [1, 1.0], "digest": 0})
    assert judged(run(tensor("w", [1.0])), run(broken)) == "differs"
