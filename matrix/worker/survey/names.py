"""Walks torch's public modules, and describes each function, class and method in them."""

from __future__ import annotations

import ast
import contextlib
import importlib
import inspect
import pkgutil
import re
import textwrap
import types
import warnings
from typing import Any, Iterator

import torch

from .parameters import parameters_of

_PUBLIC = re.compile(
    r"torch(\.[a-z]\w*){0,2}"
    r"|torch\.(nn\.(modules|utils|parallel|attention)|utils\.data|cuda\.amp)\.[a-z]\w*"
)
_LEFT_OUT = re.compile(
    r"torch\.(bin|include|lib|share|test|csrc|contrib|for_onnx|classes|ops|return_types"
    r"|onnx\.symbolic\w+|utils\.(bottleneck|hipify|model_dump|show_pickle|viz)"
    r"|fx\.(experimental|passes))(\..*)?"
)
_OF_ONE_DTYPE = re.compile(r"Tensor$|Storage")
"""Classes such as FloatTensor, which each repeat the same hundreds of methods."""
_OPERATORS = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul")
_SPECIAL_METHODS = {f"__{side}{name}__" for name in _OPERATORS for side in ("", "r")}
_SPECIAL_METHODS |= {"__getitem__", "__rand__", "__ror__", "__rxor__"}
_MISSING = object()


def walk(known: list[str]) -> dict[str, Any]:
    """`known` are names of other releases. A module may serve them without listing them."""
    warnings.simplefilter("ignore")
    walker = _Walker()
    # Importing a module can replace a function of the same name, as with torch.fft on 1.7.
    for attribute, value in list(vars(torch).items()):
        walker.add(torch, attribute, value)
    for module in list(walker.modules(torch)):
        for attribute in _listed(module):
            walker.add(module, attribute, _attribute(module, attribute))
    for name in known:
        parent, _, attribute = name.rpartition(".")
        if name not in walker.names and parent in walker.walked:
            module = walker.walked[parent]
            walker.add(module, attribute, _attribute(module, attribute))
    return {
        "names": walker.names,
        "public": sorted(walker.public),
        "objects": walker.objects,
        "unreadable": walker.unreadable,
    }


class _Walker:
    def __init__(self) -> None:
        self.names: dict[str, int] = {}
        """All that can be reached, each with its index in `objects`."""
        self.public: set[str] = set()
        """The names that are offered there, and are not merely imported for the module's use."""
        self.objects: list[dict[str, Any]] = []
        self.unreadable: list[str] = []
        """The modules that exist, and cannot be imported here."""
        self.walked: dict[str, Any] = {}
        self._name_of: dict[int, str] = {id(torch): "torch"}
        self._indexes: dict[tuple[int, bool], int] = {}
        self._alive: list[Any] = []

    def modules(self, module: Any, name: str = "torch") -> Iterator[Any]:
        self.walked[name] = module
        self._name_of[id(module)] = name
        yield module
        found = [each.name for each in pkgutil.iter_modules(getattr(module, "__path__", []))]
        for child in (f"{name}.{each}" for each in found):
            if not _PUBLIC.fullmatch(child) or _LEFT_OUT.fullmatch(child):
                continue
            self.public.add(child)
            self.names.setdefault(child, self._index(torch))
            try:
                imported = importlib.import_module(child)
            except BaseException:  # a few call sys.exit
                self.unreadable.append(child)
            else:
                yield from self.modules(imported, child)

    def add(self, module: Any, attribute: str, value: Any) -> None:
        if attribute.startswith("_") or value is _MISSING or _only_says_removed(value):
            return
        parent = self._name_of[id(module)]
        name = f"{parent}.{attribute}"
        is_only_a_module = name in self.names and self.objects[self.names[name]]["kind"] == "module"
        if name not in self.names or is_only_a_module:
            self.names[name] = self._index(value)
        if _is_offered(module, parent, attribute, value):
            self.public.add(name)

    def _index(self, value: Any, *, is_method: bool = False) -> int:
        key = (id(value), is_method)
        if key not in self._indexes:
            self._alive.append(value)  # or its id might be given to another object
            self._indexes[key] = len(self.objects)
            self.objects.append({})
            self.objects[self._indexes[key]] = self._described(value, is_method)
        return self._indexes[key]

    def _described(self, value: Any, is_method: bool) -> dict[str, Any]:
        if isinstance(value, types.ModuleType):
            return {"kind": "module"}
        if not callable(value):
            return {"kind": "attribute"}
        described: dict[str, Any] = {"kind": "method" if is_method else "function"}
        if not _is_torchs(value):
            return described
        if not (inspect.isclass(value) and _OF_ONE_DTYPE.search(value.__name__)):
            described.update(parameters_of(value, is_method=is_method))
        if _warns_of_deprecation(value):
            described["deprecated"] = True
        if inspect.isclass(value):
            described["kind"] = "class"
        if inspect.isclass(value) and not is_method:
            described.update(self._members(value))
        return described

    def _members(self, cls: type) -> dict[str, Any]:
        members = {}
        for name in dir(cls):
            is_special = cls is torch.Tensor and name in _SPECIAL_METHODS
            if name.startswith("_") and not is_special:
                continue
            value = inspect.getattr_static(cls, name, None)
            if isinstance(value, (staticmethod, classmethod)):
                value = value.__func__
            if not _only_says_removed(value):
                members[name] = self._index(value, is_method=True)
        if cls is torch.Tensor:
            # These methods only pass the call on to a function that says that it was removed.
            for name in list(members):
                if _only_says_removed(vars(torch).get(name)) and name in vars(cls):
                    del members[name]
            return {"members": members, "own": sorted(members)}
        if _OF_ONE_DTYPE.search(cls.__name__):
            return {"members": members}
        inherited = {name for base in cls.__bases__ for name in dir(base)} - {"forward"}
        own = [name for name in members if name not in inherited and callable(vars(cls).get(name))]
        return {"members": members, "own": own}


def _listed(module: Any) -> list[str]:
    # The modules of torch.backends are wrappers, which keep the real module in `m`.
    wrapped = vars(module).get("m") if type(module) is not types.ModuleType else None
    return sorted({*dir(module), *dir(type(module)), *dir(wrapped)})


def _attribute(module: Any, name: str) -> Any:
    try:
        return getattr(module, name)
    except (AttributeError, ImportError):
        return _MISSING
    except Exception:
        return None  # it is there, and needs something that this machine lacks


def _is_torchs(value: Any) -> bool:
    owner = getattr(value, "__objclass__", value)
    home = getattr(owner, "__module__", None)
    return home is None or str(home).split(".")[0] == "torch"


def _is_offered(module: Any, parent: str, attribute: str, value: Any) -> bool:
    if isinstance(value, types.ModuleType):
        return False  # real submodules are found on the disk
    if not callable(value):
        is_a_switch = parent.startswith("torch.backends.") and isinstance(value, bool)
        is_a_constant = parent == "torch" and (_is_torchs(type(value)) or isinstance(value, float))
        return not attribute.isupper() and (is_a_switch or is_a_constant)
    if not _is_torchs(value):
        return False
    home = str(getattr(value, "__module__", None) or "torch._builtins")
    if attribute in getattr(module, "__all__", ()) or f"{home}.".startswith(f"{parent}."):
        return True
    if parent == "torch.nn.functional":
        return inspect.isbuiltin(value) and home != "torch._C"
    # A package offers what it has from a private module, and only uses what it has from others.
    is_from_a_private_one = "._" in home and value is not vars(torch).get(attribute)
    return is_from_a_private_one and hasattr(module, "__path__")


def _statements(value: Any) -> list[ast.stmt]:
    """The statements at the top level of a function, without its docstring."""
    with contextlib.suppress(Exception):  # there may be no source, or none that parses alone
        (function,) = ast.parse(textwrap.dedent(inspect.getsource(value))).body
        assert isinstance(function, ast.FunctionDef)
        return function.body[1:] if ast.get_docstring(function) else function.body
    return []


def _mentions(value: Any, word: str) -> bool:
    """Looks into the compiled code, since reading every function's source would be slow."""
    code = getattr(value, "__code__", None)
    if not isinstance(code, types.CodeType):
        return False
    texts = [each for each in code.co_consts if isinstance(each, str) and each != value.__doc__]
    return any(word in text.lower() for text in (*texts, *code.co_names))


def _only_says_removed(value: Any) -> bool:
    """torch.eig and others stay behind as functions that do nothing but raise an error."""
    if not inspect.isfunction(value) or not _mentions(value, "removed"):
        return False
    acts = [each for each in _statements(value) if not isinstance(each, ast.Assign)]
    return len(acts) == 1 and isinstance(acts[0], ast.Raise)


def _warns_of_deprecation(value: Any) -> bool:
    """Whether every use warns. A warning under an `if` is about some arguments only."""
    if inspect.isclass(value):
        return "__deprecated__" in vars(value) or _warns_of_deprecation(vars(value).get("__init__"))
    if not inspect.isfunction(value):
        return False
    if hasattr(value, "__deprecated__"):
        return True
    for function in {value, inspect.unwrap(value)}:
        if _mentions(function, "warn") and _mentions(function, "deprecat"):
            source = function.__code__
            texts = [ast.dump(each) for each in _statements(source) if isinstance(each, ast.Expr)]
            if any("'warn'" in text and "deprecat" in text.lower() for text in texts):
                return True
    return False
