"""PostgreSQL as hosting firms offer it: behind a pooler, and at an address that was written for libpq."""

import asyncio
import socket
import subprocess
from contextlib import suppress

import pytest

from tests.support.postgres import Postgres, free_port, sql
from tests.support.process import sentence_of, wait_for, wordhall
from tests.support.programs import need
from tests.support.rooms import Party
from tests.support.web import self_signed


@pytest.fixture
async def pooled_url(postgres):
    await sql(await postgres.new_database(), "CREATE DATABASE pooled")
    port, settings = free_port(), postgres.folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\npooled = host=127.0.0.1 port={postgres.port} user=test\n[pgbouncer]\nauth_type = any\n"
        f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\npool_mode = session\n"
    )
    program = need("pgbouncer", "/usr/sbin/pgbouncer", package="pgbouncer")

    def listens():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    pooler = await asyncio.create_subprocess_exec(
        program, settings, user=postgres.user, stderr=subprocess.DEVNULL
    )
    wait_for(listens)
    yield f"postgresql://test@127.0.0.1:{port}/pooled"
    pooler.kill()
    await pooler.wait()


async def test_two_nodes_race_through_a_pooler_in_session_mode(pooled_url, make_server, bots):
    nodes = [make_server("--database", pooled_url).start() for _ in range(2)]
    party = await Party.gather(bots, nodes)
    await party.next()
    for bot in party.players:
        await bot.solve_board()
    await party.reach("reveal")
    assert [node.events("notices_lost") for node in nodes] == [[], []]


async def test_the_options_of_libpq_work_or_get_the_true_reason(database_url, make_server, bots, tmp_path):
    more = "&connect_timeout=10&keepalives=1&keepalives_idle=30&channel_binding=prefer&sslcompression=0"
    await (await bots.guest(make_server("--database", database_url + more).start())).win_quest()
    for option, said in [
        ("channel_binding=require", "no channel binding"),
        ("hostaddr=127.0.0.1", "no hostaddr"),
        ("sslrootcert=missing.pem", "sslrootcert names"),
        ("sslmode=strict", "`sslmode` parameter must be"),
    ]:
        refused = wordhall("serve", "--port", 0, "--data", tmp_path, "--database", f"{database_url}&{option}")
        assert said in sentence_of(refused)


async def test_sslrootcert_system_trusts_what_the_system_does(make_server, bots, tmp_path):
    with Postgres() as postgres:
        certificate, key = self_signed(tmp_path)
        for source, name in ((certificate, "server.crt"), (key, "server.key")):
            postgres.put_file(name, source.read_bytes())
        postgres.stop("fast")
        postgres.options += " -c ssl=on"
        postgres.start()
        url = f"{await postgres.new_database()}&sslrootcert=system"
        refused = wordhall("serve", "--port", 0, "--data", tmp_path, "--database", url)
        assert "certificate verify failed" in sentence_of(refused)
        server = make_server("--database", url, env={"SSL_CERT_FILE": str(certificate)}).start()
        await (await bots.guest(server)).win_quest()
        server.stop()
