"""Wordhall beside the small servers in `peers/`, of which only one stores and logs. Needs npm."""

import asyncio
import json
import platform
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median

from tests.bench.crowd import cpu_seconds, memory_mib, serving
from tests.support.process import WORDHALL

SOURCE, INSTALLED = Path(__file__).with_name("peers"), Path(sys.prefix, "peers")
NODE_PACKAGE = f"node-linux-{'arm64' if platform.machine() == 'aarch64' else 'x64'}"
NODE, PYTHON = INSTALLED / "node_modules" / NODE_PACKAGE / "bin/node", INSTALLED / "venv/bin/python"
SERVERS = {
    "Wordhall": ("wordhall", WORDHALL),
    "Socket.IO, storing": ("socketio", [NODE, "--no-warnings", INSTALLED / "socketio-storing-server.mjs"]),
    "Colyseus": ("colyseus", [NODE, INSTALLED / "colyseus-server.mjs"]),
    "Socket.IO": ("socketio", [NODE, INSTALLED / "socketio-server.mjs"]),
    "python-socketio": ("socketio", [PYTHON, "-I", INSTALLED / "python_socketio.py"]),
}
CLIENTS, RUNS, TURNS, TURN_MS, PLAYERS = 200, 3, 15, 200, 10_000


def install():
    shutil.copytree(SOURCE, INSTALLED, dirs_exist_ok=True)
    for command in (
        [
            "npm",
            "install",
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
            "--silent",
            f"{NODE_PACKAGE}@22.24.0",
        ],
        [sys.executable, "-m", "venv", "venv"],
        [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", "requirements.txt"],
    ):
        subprocess.run(command, cwd=INSTALLED, check=True)


@contextmanager
def driven(name):
    """The server's process id, and a function that runs one of driver.mjs's commands against it."""
    wire, command = SERVERS[name]
    with serving(command=["env", "NODE_ENV=production", *command]) as server:
        program = [NODE, "--max-semi-space-size=64", INSTALLED / "driver.mjs", wire, str(server.port)]
        with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as driver:

            def drive(order, amount):
                driver.stdin.write(f"{order} {amount}\n".encode())
                reply = json.loads(driver.stdout.readline())
                assert "error" not in reply, (name, reply)
                return reply

            yield server.process.pid, drive


def one_run(random):
    """For each server, µs of CPU a move and moves a second. They take short, shuffled turns."""
    with ExitStack() as stack:
        servers = {name: stack.enter_context(driven(name)) for name in SERVERS}
        for _, drive in servers.values():
            drive("connect", CLIENTS)
            drive("play", 2000)
        before, totals = (
            {name: cpu_seconds(pid) for name, (pid, _) in servers.items()},
            {name: Counter() for name in servers},
        )
        for _ in range(TURNS):
            for name in random.sample([*servers], len(servers)):
                totals[name].update(servers[name][1]("play", TURN_MS))
        spent = {name: cpu_seconds(pid) - before[name] for name, (pid, _) in servers.items()}
    return {
        name: (1e6 * spent[name] / each["moves"], each["moves"] / each["seconds"])
        for name, each in totals.items()
    }


async def peers():
    await asyncio.to_thread(install)
    runs = [one_run(Random(number)) for number in range(RUNS)]
    for name in SERVERS:
        cost, rate = (median(run[name][figure] for run in runs) for figure in (0, 1))
        ratio = median(run["Wordhall"][0] / run[name][0] for run in runs)
        print(f"{name}: {cost:.0f} µs a move, {rate:,.0f} moves/s; Wordhall takes {ratio:.2f} × its CPU")
    for name in ("Wordhall", "Colyseus"):
        with driven(name) as (pid, drive):
            drive("connect", 1)
            before = memory_mib(pid)
            drive("connect", PLAYERS)
            await asyncio.sleep(2)
            print(f"{name}: {1024 * (memory_mib(pid) - before) / (PLAYERS - 1):.1f} KiB a player")
