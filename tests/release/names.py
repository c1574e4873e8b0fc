"""What the docs show of `wordhall_protocol`: its client, its errors, and each message and view."""

import dataclasses
import inspect
import pkgutil
from importlib import import_module

import wordhall_protocol
from wordhall_protocol.client import Client
from wordhall_protocol.errors import Refusal


def public_names():
    """Each class by its full name, with its attributes. A later release may only add to them."""
    shown = {Client: [*vars(Client(None)), *vars(Client)], Refusal: [*vars(Refusal("", ""))]}
    for found in pkgutil.iter_modules(wordhall_protocol.__path__, "wordhall_protocol."):
        for _, kind in inspect.getmembers(import_module(found.name), dataclasses.is_dataclass):
            if kind.__module__ != "wordhall_protocol.admin":
                shown[kind] = [each.name for each in dataclasses.fields(kind)]
    return {
        f"{kind.__module__}.{kind.__name__}": sorted(name for name in names if name[0] != "_")
        for kind, names in shown.items()
    }


def public_requests():
    kinds = wordhall_protocol.base.ClientMessage.BY_TYPE.items()
    return sorted(name for name, kind in kinds if kind.__module__ != "wordhall_protocol.admin")
