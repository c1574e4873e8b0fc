"""A real PostgreSQL of the tests' own, on a free loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import asyncpg

from tests.support.programs import need

FRUGAL = "-c fsync=off -c full_page_writes=off -c autovacuum=off"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, *, durable=False):
        debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")), reverse=True)
        self.programs = Path(need("pg_ctl", *debian, package="postgresql")).resolve().parent
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="wordhall-postgres-")), free_port()
        self.options = f"-p {self.port} -h 127.0.0.1 -k '' {'' if durable else FRUGAL}"
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._names = count()

    def __enter__(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--auth=trust", "--username=test", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop("immediate", check=False)
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "--options", self.options)

    def stop(self, mode, check=True):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode, check=check)

    def put_file(self, name, data):
        path = self.folder / "data" / name
        path.write_bytes(data)
        path.chmod(0o600)
        if self.user:
            shutil.chown(path, self.user)

    async def new_database(self):
        """The address of an empty one. It is a schema, which is far quicker to make and to remove."""
        url, name = f"postgresql://test@127.0.0.1:{self.port}/postgres", f"hall{next(self._names)}"
        await sql(url, f"CREATE SCHEMA {name}")
        return f"{url}?search_path={name}"

    def _run(self, program, *arguments, check=True):
        command = [self.programs / program, "--pgdata", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=check, stdout=subprocess.DEVNULL)


async def sql(url, statement, *parameters):
    connection = await asyncpg.connect(url)
    try:
        return [tuple(row) for row in await connection.fetch(statement, *parameters)]
    finally:
        await connection.close()
