"""What `wordhall_protocol` offers to programs, in a form that can be kept and compared."""

import dataclasses
import inspect
import pkgutil
import re
from enum import Enum
from importlib import import_module

import wordhall_protocol


def public_names():
    """For each name a list, which a later release may only make longer."""
    names = {}
    for found in pkgutil.iter_modules(wordhall_protocol.__path__, "wordhall_protocol."):
        module = import_module(found.name)
        assigned = re.findall(r"(?m)^([A-Za-z]\w*) = (?!TypeVar)", inspect.getsource(module))
        for name, value in vars(module).items():
            if name in assigned:
                names[f"{found.name}.{name}"] = [repr(value)]
            elif getattr(value, "__module__", None) == found.name and name[0] != "_" and callable(value):
                names |= _described(f"{found.name}.{name}", value)
    return names


def _described(name, value):
    if not inspect.isclass(value):
        return {name: _parameters(value)}
    if issubclass(value, Enum):
        return {f"{name}.{member.name}": [member.value] for member in value}
    names = {name: [getattr(value, "TYPE", "")]}
    names |= {f"{name}({base.__name__})": [] for base in value.__mro__[1:]}
    if dataclasses.is_dataclass(value):
        names |= {f"{name}.{each.name}": [str(each.type)] for each in dataclasses.fields(value)}
    for method, function in inspect.getmembers(value, inspect.isfunction):
        if method[0] != "_" or (method == "__init__" and not getattr(value, "_is_protocol", False)):
            names |= {f"{name}.{method}": _parameters(function)}
            names |= {f"{name}.{method}:{keyword}": [] for keyword in _keywords(function)}
    return names


def _parameters(function):
    """Those that can be given by position. An optional one comes with its default."""
    parameters = inspect.signature(function).parameters.values()
    return [_named(each) for each in parameters if each.kind is not each.KEYWORD_ONLY]


def _keywords(function):
    parameters = inspect.signature(function).parameters.values()
    return [_named(each) for each in parameters if each.kind is each.KEYWORD_ONLY]


def _named(parameter):
    return (
        parameter.name if parameter.default is parameter.empty else f"{parameter.name}={parameter.default!r}"
    )
