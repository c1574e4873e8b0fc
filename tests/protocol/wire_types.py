"""Writes the page's types from the protocol's dataclasses: `python -m tests.protocol.wire_types`."""

import json
from collections.abc import Iterable
from pathlib import Path

from msgspec import inspect

import wordhall_protocol
from wordhall_protocol.base import ClientMessage, GameView, ServerMessage, Start

TARGET = Path(__file__).parents[2] / "webclient" / "types" / "wire.d.ts"
HEAD = """\
// Generated from wordhall_protocol by `python -m tests.protocol.wire_types`. Don't edit it.

interface GameView {
  mode: string;
  status: string;
}"""
PLAIN: dict[type[inspect.Type], str] = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.BytesType: "Uint8Array",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


class Declarations:
    """A view is declared under its own name, as soon as something refers to it."""

    def __init__(self) -> None:
        self.views: dict[str, str] = {}

    def view(self, kind: type) -> str:
        name = kind.__name__
        if name not in self.views:
            heading = f"{name} extends GameView" if issubclass(kind, GameView) else name
            lines = (f"{each.name}: {self.spell(each.type)}" for each in _fields(kind))
            self.views[name] = _interface(heading, lines)
        return name

    def reply(self, kind: type[ServerMessage]) -> str:
        """The codec leaves a message's nil fields out. The suffix keeps clear of the DOM's own names."""
        lines = [f'type: "{kind.TYPE}"']
        for field in _fields(kind):
            choices = self.spell(field.type).split(" | ")
            optional = choices[-1] == "null"
            lines.append(
                f"{field.name.rstrip('_')}{'?' * optional}: {' | '.join(choices[: len(choices) - optional])}"
            )
        return _interface(f"{kind.__name__}Message", lines)

    def request(self, kind: type[ClientMessage]) -> str:
        """Without `seq`, which the page's session adds."""
        if kind is Start:
            return " | ".join(map(self.request, _own(Start.BY_MODE)))
        fields = [
            f'mode: "{each.default}"'
            if issubclass(kind, Start) and each.name == "mode"
            else f"{each.name.rstrip('_')}{'?' * (not each.required)}: {self.spell(each.type)}"
            for each in _fields(kind)
            if each.name != "seq"
        ]
        return f"{{ {'; '.join(fields)} }}" if fields else "Record<string, never>"

    def spell(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.LiteralType():
                return " | ".join(sorted(map(json.dumps, kind.values)))
            case inspect.UnionType():
                return " | ".join(sorted(map(self.spell, kind.types), key=lambda each: each == "null"))
            case inspect.TupleType():
                return f"[{', '.join(map(self.spell, kind.item_types))}]"
            case inspect.CollectionType():
                item = self.spell(kind.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.DictType():
                return f"Record<{self.spell(kind.key_type)}, {self.spell(kind.value_type)}>"
            case inspect.DataclassType():
                return self.view(kind.cls)
            case inspect.CustomType() if kind.cls is GameView:
                return "GameView"
        return PLAIN[type(kind)]


def declarations() -> str:
    found = Declarations()
    for game in _own(GameView.BY_MODE):
        found.view(game)
    replies = [found.reply(each) for each in _own(ServerMessage.BY_TYPE)]
    requests = [f"{each.TYPE}: {found.request(each)}" for each in _own(ClientMessage.BY_TYPE)]
    views = [found.views[name] for name in sorted(found.views)]
    return "\n\n".join([HEAD, *views, *replies, _interface("Requests", requests)]) + "\n"


def _own(kinds: dict[str, type]) -> list[type]:
    """Tests declare messages of their own in this process, and those are not for the page."""
    package = f"{wordhall_protocol.__name__}."
    return [kinds[name] for name in sorted(kinds) if kinds[name].__module__.startswith(package)]


def _fields(kind: type) -> tuple[inspect.Field, ...]:
    described = inspect.type_info(kind)
    assert isinstance(described, inspect.DataclassType)
    return described.fields


def _interface(heading: str, lines: Iterable[str]) -> str:
    return "\n".join([f"interface {heading} {{", *(f"  {line};" for line in lines), "}"])


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
