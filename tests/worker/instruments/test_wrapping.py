"""The parts of the seam that need no torch."""

import copy
import inspect
import math
import pickle
import threading
import types

import pytest

from matrix.worker.intercept import wrapping
from matrix.worker.intercept.wrapping import (
    PAUSE,
    ReentrancyGuard,
    find_loaded,
    make_class_wrapper,
    make_disguised_wrapper,
    without_wrappers,
    wrap,
)


@pytest.fixture(autouse=True)
def no_wrappers_of_other_tests(monkeypatch):
    monkeypatch.setattr(wrapping, "_installed", [])


@pytest.fixture
def library():
    def scale(value, factor=2):
        return value * factor

    return types.SimpleNamespace(scale=scale)


def noting(seen, label):
    def subscriber(event):
        seen.append(label)
        return event.run()

    return subscriber


def test_a_subscriber_may_change_the_arguments_and_the_result(library):
    def subscriber(event):
        assert (event.name, event.named_arguments()) == ("scale", {"value": 3, "factor": 4})
        event.kwargs["factor"] = 10
        return event.run() + 1

    wrap(library, "scale", subscriber)
    assert library.scale(3, factor=4) == 31


def test_the_later_subscriber_sees_an_event_first(library):
    seen = []
    wrap(library, "scale", noting(seen, "earlier"))
    wrap(library, "scale", noting(seen, "later"))
    library.scale(1)
    assert seen == ["later", "earlier"]


def test_a_guard_hides_calls_from_its_own_subscribers_and_a_pause_from_all(library):
    seen = []
    guard = ReentrancyGuard()
    wrap(library, "scale", noting(seen, "guarded"), guard)
    wrap(library, "scale", noting(seen, "other"))
    assert guard.run(library.scale, 1) == 2
    assert seen == ["other"]
    assert PAUSE.run(library.scale, 1) == 2
    assert seen == ["other"]


def test_a_guard_hides_nothing_in_another_thread(library):
    seen = []
    guard = ReentrancyGuard()
    wrap(library, "scale", noting(seen, "call"), guard)
    with guard.held():
        thread = threading.Thread(target=library.scale, args=[1])
        thread.start()
        thread.join()
    assert seen == ["call"]


def test_an_error_leaves_a_guard_as_it_was():
    guard = ReentrancyGuard()
    with guard.held():
        with pytest.raises(ValueError, match="invalid literal"):
            guard.run(int, "x")
        assert guard.is_held
    assert not guard.is_held


def test_the_caller_is_found_from_any_depth_before_and_after_the_call(library):
    callers = []

    def note_caller(event):
        callers.append(event.caller.f_code.co_name)

    def subscriber(event):
        note_caller(event)
        result = event.run()
        callers.append(event.caller.f_code.co_name)
        return result

    def script():
        library.scale(1)

    wrap(library, "scale", subscriber)
    script()
    assert callers == ["script", "script"]


def test_only_permanent_wrappers_stay_while_the_originals_are_back(library):
    seen = []
    wrap(library, "scale", noting(seen, "permanent"), permanent=True)
    wrap(library, "scale", noting(seen, "usual"))
    with without_wrappers():
        library.scale(1)
    library.scale(1)
    assert seen == ["permanent", "usual", "permanent"]


def test_an_inherited_method_is_inherited_again_without_wrappers():
    class Stack(list):
        pass

    wrap(Stack, "append", noting([], ""))
    with without_wrappers():
        assert "append" not in vars(Stack)
    assert "append" in vars(Stack)


def test_a_class_wrapper_names_the_subclass_and_only_its_guard_hides_it():
    class Base:
        @classmethod
        def apply(cls):
            return cls

    class Square(Base):
        pass

    names = []

    def subscriber(event):
        names.append(event.name)
        return event.run()

    guard = ReentrancyGuard()
    Base.apply = make_class_wrapper(vars(Base)["apply"], "apply", subscriber, guard)
    assert PAUSE.run(Square.apply) is Square
    assert guard.run(Square.apply) is Square
    assert names == ["Square.apply"]


def test_a_disguised_wrapper_passes_for_its_function(monkeypatch):
    seen = []
    wrapper = make_disguised_wrapper(math.sqrt, "sqrt", noting(seen, "sqrt"), PAUSE)
    assert (wrapper(4), seen) == (2, ["sqrt"])
    assert inspect.isbuiltin(wrapper)
    assert {math.sqrt: "found"}[wrapper] == "found"
    assert copy.deepcopy(wrapper) is wrapper
    monkeypatch.setattr(math, "sqrt", wrapper)
    assert pickle.loads(pickle.dumps(wrapper)) is wrapper


def test_a_disguised_wrapper_takes_a_keyword_called_self():
    wrapper = make_disguised_wrapper(dict, "dict", noting([], ""), PAUSE)
    assert wrapper(self=1) == {"self": 1}


def test_a_name_that_a_release_lacks_is_none():
    assert find_loaded("math.sqrt") is math.sqrt
    assert find_loaded("math.absent.deeper") is None
