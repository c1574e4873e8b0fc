"""What a person gets who asks for nothing."""

import re
import tomllib
from pathlib import Path

import pytest

from tests.support.postgres import sql
from tests.support.process import wordhall
from wordhall.cli import server
from wordhall.cli.database import open_database
from wordhall.cli.main import app

ROOT = Path(__file__).parents[2]


def test_moves_outlast_a_power_cut_and_nobody_is_named_to_visitors(monkeypatch):
    plans = []
    monkeypatch.setattr(server, "run_server", lambda plan, *_: plans.append(plan))
    app(["serve"], standalone_mode=False)
    assert (plans[0].survive_power_loss, plans[0].settings.top_ten) == (True, False)


@pytest.mark.parametrize(("set_to", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
async def test_postgresql_flushes_each_commit_whatever_it_is_set_to(postgres, tmp_path, logged, set_to, used):
    url = f"{await postgres.new_database()}&synchronous_commit={set_to}"
    assert await sql(url, "SHOW synchronous_commit") == [(set_to,)]
    database = await open_database(url, tmp_path, survive_power_loss=True)
    assert (await database.write(lambda tx: tx.run("SHOW synchronous_commit")))[0][0] == used
    await database.close()
    assert "database_not_flushed" in [each["event"] for each in logged]  # the tests' own runs without fsync


@pytest.mark.parametrize("name", ["compose.yaml", "compose.caddy.yaml", "compose.cluster.yaml"])
def test_compose_asks_for_the_zone(name):
    assert "WORDHALL_TIMEZONE: ${TIMEZONE:?" in (ROOT / "deploy" / name).read_text()


def test_the_version_is_the_changelogs_latest():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert wordhall("--version").stdout == f"wordhall {version}\n"
    assert re.search(r"(?m)^## (\S+)", (ROOT / "CHANGELOG.md").read_text())[1] == version


def test_short_help_has_every_commands_whole_summary():
    summaries = wordhall("-h").stdout.partition("Commands:\n")[2].splitlines()
    assert (len(summaries), [each for each in summaries if each.endswith("...")]) == (7, [])
    assert "--durability" in wordhall("serve", "-h").stdout
