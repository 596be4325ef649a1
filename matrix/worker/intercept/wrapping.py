"""Turns calls into events, and hides an instrument's own calls from it."""

from __future__ import annotations

import contextlib
import functools
import inspect
import operator
import sys
import threading
import types
from typing import Any, Callable, Iterator, NamedTuple, TypeVar

_T = TypeVar("_T")
_GLOBALS = globals()
_INHERITED = object()


class CallEvent:
    """A call that has not been made yet. A subscriber may change its arguments first."""

    def __init__(self, name: str, function: Any, args: Any, kwargs: dict[str, Any]) -> None:
        self.name = name
        self.function = function
        self.args = args
        """For a method, the first is the instance."""
        self.kwargs = kwargs

    def run(self) -> Any:
        return self.function(*self.args, **self.kwargs)

    def named_arguments(self) -> dict[str, Any]:
        """Return the given arguments by parameter name. The function must be written in Python."""
        return inspect.signature(self.function).bind(*self.args, **self.kwargs).arguments

    @property
    def caller(self) -> types.FrameType | None:
        """The frame that called the wrapper. It is None in a thread that C++ has started.

        If a later subscriber wraps the same attribute, this is a frame of the worker's.
        It is looked up on demand, because torch.compile cannot trace a look at the stack.
        """
        frame: Any = sys._getframe(1)
        while frame.f_globals is not _GLOBALS:  # Every wrapper is defined in this module.
            frame = frame.f_back
        caller: types.FrameType | None = frame.f_back
        return caller


Subscriber = Callable[[CallEvent], Any]


class ReentrancyGuard(threading.local):
    """While a thread holds it, its calls bypass the subscribers that were given this guard.

    An instrument holds its own guard while it uses torch itself. Other instruments still see those
    calls, which matters when it holds the guard around the script's code.
    """

    is_held = False

    def run(self, work: Callable[..., _T], *args: Any) -> _T:
        """Call `work` with the guard held. This is faster than `held`."""
        was_held, self.is_held = self.is_held, True
        try:
            return work(*args)
        finally:
            self.is_held = was_held

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        was_held, self.is_held = self.is_held, True
        try:
            yield
        finally:
            self.is_held = was_held


PAUSE = ReentrancyGuard()
"""The guard that all subscribers have. Hold it to hide calls from other instruments too."""


class _Installed(NamedTuple):
    owner: Any
    name: str
    original: Any
    wrapper: Any


_installed: list[_Installed] = []


def wrap(
    owner: Any,
    name: str,
    subscriber: Callable[[Any], Any],
    guard: ReentrancyGuard = PAUSE,
    *,
    event_name: str = "",
    event_type: type[CallEvent] = CallEvent,
    permanent: bool = False,
) -> None:
    """Send the calls of `owner.name` to the subscriber.

    A `permanent` wrapper stays in place under `without_wrappers`.
    """
    wrapper = make_wrapper(getattr(owner, name), event_name or name, subscriber, guard, event_type)
    if permanent:
        setattr(owner, name, wrapper)
    else:
        install(owner, name, wrapper)


def make_wrapper(
    function: Any,
    name: str,
    subscriber: Subscriber,
    guard: ReentrancyGuard,
    event_type: type[CallEvent] = CallEvent,
) -> Any:
    """Return a plain function, which also binds as a method."""

    @functools.wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        if guard.is_held or PAUSE.is_held:
            return function(*args, **kwargs)
        return subscriber(event_type(name, function, args, kwargs))

    return wrapper


def make_class_wrapper(method: Any, name: str, subscriber: Subscriber, guard: Any = None) -> Any:
    """Return a class method, whose events are named `Class.name`. Only `guard` hides them."""

    def wrapper(cls: type, *args: Any, **kwargs: Any) -> Any:
        function = method.__get__(None, cls)
        if guard is not None and guard.is_held:
            return function(*args, **kwargs)
        return subscriber(CallEvent(f"{cls.__name__}.{name}", function, args, kwargs))

    return classmethod(wrapper)


def make_disguised_wrapper(
    function: Any, name: str, subscriber: Subscriber, guard: ReentrancyGuard
) -> Any:
    """Return an object that passes for the function, even if that is a built-in."""
    return _Function(function, name, subscriber, guard)


def install(owner: Any, name: str, wrapper: Any) -> None:
    """Put a wrapper into a dictionary or an attribute, where `without_wrappers` can undo it."""
    if isinstance(owner, dict):
        original = owner[name]
    elif isinstance(owner, types.FunctionType):
        original = getattr(owner, name)
    else:
        original = vars(owner).get(name, _INHERITED)
    _installed.append(_Installed(owner, name, original, wrapper))
    _put(owner, name, wrapper)


@contextlib.contextmanager
def without_wrappers() -> Iterator[None]:
    """Put the originals back for a while, in all threads."""
    installed = list(_installed)
    _installed.clear()
    for each in reversed(installed):
        _put(each.owner, each.name, each.original)
    try:
        yield
    finally:
        for each in installed:
            install(each.owner, each.name, each.wrapper)


def find_loaded(name: str) -> Any:
    """Look up a dotted name without importing anything. Return None if this release lacks it."""
    if name in sys.modules:
        return sys.modules[name]
    parent, _, last = name.rpartition(".")
    return getattr(find_loaded(parent), last, None)


def _put(owner: Any, name: str, value: Any) -> None:
    if isinstance(owner, dict):
        owner[name] = value
    elif value is _INHERITED:
        delattr(owner, name)
    else:
        setattr(owner, name, value)


class _Function:
    """Passes for its function to `isinstance`, as a key, as a class attribute and in a pickle."""

    def __init__(
        self, function: Any, name: str, subscriber: Subscriber, guard: ReentrancyGuard
    ) -> None:
        self._name = name
        self._subscriber = subscriber
        self._guard = guard
        self.__wrapped__ = function
        self.__module__ = function.__module__
        self.__doc__ = function.__doc__

    def __call__(*args: Any, **kwargs: Any) -> Any:
        self = args[0]  # It is no named parameter, because torch has keywords called `self`.
        if self._guard.is_held or PAUSE.is_held:
            return self.__wrapped__(*args[1:], **kwargs)
        return self._subscriber(CallEvent(self._name, self.__wrapped__, args[1:], kwargs))

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self.__wrapped__)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__wrapped__, name)

    def __eq__(self, other: object) -> bool:
        return bool(self.__wrapped__ == getattr(other, "__wrapped__", other))

    def __repr__(self) -> str:
        return repr(self.__wrapped__)

    def __hash__(self) -> int:
        return hash(self.__wrapped__)

    def __reduce__(self) -> Any:
        """A pickle names a function by its module, and checks that it is found there."""
        name = self.__wrapped__.__name__
        in_its_module = getattr(sys.modules.get(self.__module__), name, None)
        if in_its_module is self:
            return name
        if isinstance(self.__wrapped__, types.BuiltinFunctionType):
            return self.__wrapped__.__reduce__()
        return operator.getitem, ((in_its_module or self.__wrapped__,), 0)

    def __deepcopy__(self, _: Any) -> _Function:
        return self
