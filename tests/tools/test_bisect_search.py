"""A whole bisection and its write-up, with a prober whose runs are written by hand."""

from dataclasses import replace

from matrix.engine.ending import Side, ending_of_cells
from matrix.errors import Interrupted
from matrix.judge.status import judge
from matrix.observation import stored_part
from matrix.plan.environment import Environment
from matrix.results.record import Cell
from matrix.tools.bisect.bisector import Bisector
from matrix.tools.bisect.probing import Prober
from matrix.tools.bisect.result import Axis, Measurement
from matrix.tools.bisect.text import render, summary
from tests.engine.endings import passing, raising, side_on

RELEASES = ["1.7.1", "1.8.1", "1.9.1", "1.10.0", "1.11.0"]


class ScriptedProber(Prober):
    """`behave(torch, python, numpy)` gives each observation. 1.10 brings a new Python and NumPy."""

    def __init__(self, behave, by="outcome", measure=None):
        super().__init__(None, by, Axis(), None, None)
        self.behave = behave
        self._measure = measure

    def run(self, environments, round_name):
        return [self.ending_in(environment) for environment in environments]

    def ending_in(self, environment):
        torch, python = environment.torch, environment.pythons[0]
        numpy = environment.requirements[-1].removeprefix("numpy==")
        seen = self.behave(torch, python, numpy)
        where = {"case": "bug", "variant": "original", "environment": environment.id}
        build = {
            "device": "cpu",
            "torch": torch,
            "cuda": None,
            "python": python,
            "backend": "local",
        }
        cell = Cell(**where, **build, **stored_part(seen), **dict(judge(seen)))
        side = Side(torch, side_on(torch).target, environment, ("cpu", None))
        packages = {"numpy": numpy, "torchvision": f"0.{torch.split('.')[1]}"}
        return replace(ending_of_cells(side, [cell]), packages=packages)

    def recall(self, environment, round_name):
        return None

    def is_cached(self, environment):
        return False

    def why_it_cannot_run(self, environment):
        return None


def environment(torch):
    is_new = RELEASES.index(torch) >= 3
    pythons = ("3.9", "3.8") if is_new else ("3.8", "3.9")
    numpy = "numpy==1.24" if is_new else "numpy==1.19"
    return Environment(torch, "local", torch, pythons=pythons, requirements=(numpy,))


def bisected(behave, **options):
    prober = ScriptedProber(behave, **options)
    return Bisector(list(map(environment, RELEASES)), prober).bisect(try_all=False)


def fails_if(condition):
    return raising("torchvision has no such thing") if condition else passing()


def test_a_change_in_torch_survives_the_control():
    found = bisected(lambda torch, python, numpy: fails_if(torch in RELEASES[3:]))
    (transition,) = found.transitions
    assert (transition.blame, transition.confirmed) == ("torch", True)
    assert "With Python 3.8 and NumPy 1.19, torch 1.10.0 behaves as before" in render(found).text
    assert summary(transition).startswith("1.10.0. It passes on 1.9.1, and fails on 1.10.0.")
    assert summary(transition).endswith("the change is likely torchvision's.")


def test_numpy_is_told_from_python_and_from_torch():
    found = bisected(lambda torch, python, numpy: fails_if(numpy == "1.24"))
    assert found.transitions[0].causes == ["numpy"]
    assert "### NumPy 1.19 to 1.24, not torch" in render(found).text
    assert summary(found.transitions[0]).startswith("Not torch, but numpy")


def test_python_is_told_from_numpy():
    found = bisected(lambda torch, python, numpy: fails_if(python == "3.9"))
    assert found.transitions[0].causes == ["python"]


def test_a_control_with_a_third_result_leaves_the_cause_open():
    def behave(torch, python, numpy):
        return raising(f"on {python}") if torch in RELEASES[3:] else passing()

    found = bisected(
        lambda *where: raising("other") if where[:2] == ("1.10.0", "3.8") else behave(*where)
    )
    assert found.transitions[0].blame == "unknown"
    assert "so it may not be torch" in summary(found.transitions[0])


def test_a_release_that_cannot_be_tested_leaves_an_interval():
    def behave(torch, python, numpy):
        if torch == "1.8.1":
            return raising("No module named 'cv2'", "ModuleNotFoundError")
        return fails_if(torch == "1.7.1")

    found = bisected(behave)
    text = render(found).text
    assert "This is an interval: 1.8.1 went untested" in text
    assert "| First good | 1.9.1 |" in text
    assert "1.9.1 or earlier: 1.8.0 to 1.9.0 went untested" in summary(found.transitions[0])


def test_a_release_that_does_not_repeat_is_not_relied_on():
    runs = []

    def behave(torch, python, numpy):
        runs.append(torch)
        return fails_if(torch == "1.11.0" and runs.count(torch) == 1)

    found = bisected(behave)
    assert found.transitions == []
    assert found.untestable == {"1.11.0": "its outcome differed when it was run again"}


def test_where_the_ends_agree_the_rest_is_listed_as_not_tried():
    found = bisected(lambda *_: passing(stdout="1.5\n"), by="output")
    text = render(found).text
    assert "All 2 releases that were tested agree, from 1.7.1 to 1.11.0." in text
    assert "On 1.11.0 it gives this output:" in text
    assert "Not tried: 1.8.1, 1.9.1, 1.10.0." in text


def test_a_cost_that_does_not_grow_is_shown():
    steady = Measurement(False, "1 s against 1 s", 1.0)
    found = bisected(lambda *_: passing(), by="time", measure=lambda *_: steady)
    assert "From 1.7.1 to 1.11.0: 1 s against 1 s." in render(found).text


def test_it_gives_up_where_nothing_can_be_measured():
    found = bisected(lambda *_: passing(), by="time", measure=lambda *_: Measurement(None, "noisy"))
    assert render(found).exit_code == 3
    assert "Could not test 1.10.0, 1.11.0: `noisy`" in render(found).text


def test_an_interrupted_search_keeps_what_it_has():
    def behave(torch, python, numpy):
        if torch not in ("1.7.1", "1.11.0"):
            raise Interrupted
        return fails_if(torch == "1.11.0")

    answer = render(bisected(behave))
    assert answer.exit_code == 130
    assert "The two sides have not been run again yet." in answer.text
