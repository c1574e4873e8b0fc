"""Exchanges with a server, written down once and played again to later ones.

A later server may add keys. Every key that was recorded must come again, with its value.
"""

import csv
import io
import json
import re

# Drawn anew in each run. What was recorded stands for what comes now, in later requests and replies too.
DRAWN = re.compile(r"(own|shared)-[0-9a-f]{16}")
DRAWN_KEYS = {"token", "code", "projector"}
# Only their types can be the same.
UNSTEADY = {"message", "notice", "build", "version", "seconds_left", "seconds", "finished_at", "used_at"}
UNSTEADY |= {"online", "away", "played_at", "set_at", "moved_at", "edition", "key", "notice_key"}
WITHDRAWN = {"shape"}  # CHANGELOG.md has the step for each


class Conversation:
    def __init__(self, bots, server):
        self.bots = {}
        self._make, self._server = bots, server

    async def exchange(self, who, message):
        if who not in self.bots:
            self.bots[who] = await self._make.connect(self._server)
        bot = self.bots[who]
        return await (bot.hello(**message) if "protocol" in message else bot.ask(**message))

    async def push(self, who, kind, phase):
        """The next push of that type to show that phase, or no room."""
        bot = self.bots[who]

        def fitting():
            return [p for p in bot.pushes if (p["type"], p.get("room", {}).get("phase")) == (kind, phase)]

        await bot.until(fitting)
        push = fitting()[-1]
        bot.pushes.clear()
        return push


class Recorder(Conversation):
    def __init__(self, bots, server):
        super().__init__(bots, server)
        self._steps = []

    async def hello(self, who, **fields):
        await self._note(who, {"type": "hello", "protocol": 1} | fields)
        return self.bots[who]

    async def ask(self, who, kind, chance=False, **fields):
        """With `chance`, the reply's numbers are the dice's to choose."""
        return await self._note(who, {"type": kind, "seq": self.bots[who].seq + 1} | fields, chance=chance)

    async def pushed(self, who, kind, phase):
        push = await self.push(who, kind, phase)
        if push.get("room"):  # others' moves may or may not be in it yet
            push["room"] = {key: push["room"][key] for key in ("code", "phase", "round", "answer", "race")}
        self._steps.append({"who": who, "reply": push})

    def write(self, path):
        lines = (
            json.dumps(step, ensure_ascii=False, default=lambda b: {"bytes": b.decode()})
            for step in self._steps
        )
        path.write_text("\n".join([*lines, ""]), encoding="utf-8")

    async def _note(self, who, message, **more):
        reply = await self.exchange(who, message)
        self._steps.append({"who": who, "send": message, "reply": reply, **more})
        return reply


class Replay(Conversation):
    def __init__(self, bots, server):
        super().__init__(bots, server)
        self.changed = {}  # today's value, for each place where it is not the release's
        self._now = {}  # for each drawn value that was recorded, this run's

    async def play(self, path):
        """Returns the types of the messages that were sent."""
        lines = path.read_text(encoding="utf-8").splitlines()
        steps = [json.loads(line, object_hook=_with_bytes) for line in lines]
        for number, step in enumerate(steps, start=1):
            who, then = step["who"], step["reply"]
            if "send" in step:
                now = await self.exchange(who, {key: self._renewed(v) for key, v in step["send"].items()})
            else:
                now = await self.push(who, then["type"], then.get("room", {}).get("phase"))
            self._compare(then, now, f"line {number}: {who}", loosely=step.get("chance", False))
        return {step["send"]["type"] for step in steps if "send" in step}

    def _compare(self, then, now, where, loosely, key=""):
        if key in WITHDRAWN:
            assert now is None, where
        elif (key, then) == ("entry", None) and ".rows[" in where:
            assert isinstance(now, dict), where  # a room's rows have one too
        elif key == "csv":  # its columns and its order are new, and so is the stand-in for a deleted name
            assert _names(then) - {""} <= _names(now), where
        elif isinstance(then, dict):
            assert isinstance(now, dict), where
            for name, value in then.items():
                is_error_code = (name, then.get("type")) == ("code", "error")
                self._compare(value, now.get(name), f"{where}.{name}", loosely, "" if is_error_code else name)
        elif isinstance(then, list):
            if key == "lists":  # more may be built in by now
                now = [each for each in now if each["share"] or each["id"] in {old["id"] for old in then}]
            if (type(now), len(now or ())) != (list, len(then)):
                self.changed[where] = now
                return
            for index, (old, new) in enumerate(zip(then, now, strict=True)):
                inner = {"attempts": "attempt", "attempt": "seconds" if index == 2 else ""}.get(key, "")
                self._compare(old, new, f"{where}[{index}]", loosely, inner)
        elif key in UNSTEADY or (loosely and type(then) in (int, float)):
            if type(now) is not type(then):
                self.changed[where] = type(now).__name__
        elif isinstance(then, str) and (key in DRAWN_KEYS or DRAWN.fullmatch(then)):
            assert self._now.setdefault(then, now) == now, where
        elif (now, type(now)) != (self._renewed(then), type(then)):
            self.changed[where] = now

    def _renewed(self, value):
        for then, now in self._now.items() if isinstance(value, str) else ():
            value = value.replace(then, now)
        return value


def _with_bytes(fields):
    return fields["bytes"].encode() if fields.keys() == {"bytes"} else fields


def _names(data):
    return {row[0] for row in csv.reader(io.StringIO(data.decode()))}
