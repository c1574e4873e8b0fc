"""Installed away from the checkout, and with no Node, `wordhall serve` serves the whole game."""

import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.postgres import free_port
from tests.support.process import eventually
from tests.support.programs import need
from tests.support.rooms import Party

ROOT = Path(__file__).parents[2]
PACKAGES = ["protocol/wordhall_protocol", "service/wordhall", "webclient/wordhall_webclient"]
PROJECT_FILES = ["pyproject.toml", "README.md", "LICENSE", ".gitignore"]

pytestmark = pytest.mark.timeout(600)  # some download dependencies


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


def build_wheel(folder, kind=("--wheel",)):
    """With no `kind`, it is built from a source archive, which takes twice as long."""
    run(sys.executable, "-m", "build", "--no-isolation", *kind, "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    git = [
        need("git", package="git"),
        "-C",
        folder,
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
    ]
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package)
    for name in PROJECT_FILES:
        shutil.copy(ROOT / name, folder)
    run(*git, "init", "--quiet")
    run(*git, "add", ".")
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--message", "Copy the working tree")
    return f"git+{folder.as_uri()}"


def test_the_wheel_holds_every_source_file_and_only_three_packages(tmp_path):
    packed = set(zipfile.ZipFile(build_wheel(tmp_path, kind=())).namelist())
    sources = {
        path.relative_to((ROOT / package).parent).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert {name for name in packed if ".dist-info/" not in name} == sources


def install(source, home, *options):
    run(sys.executable, "-m", "venv", "--without-pip", home)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python"]
    run(*pip, "install", "--quiet", "--disable-pip-version-check", "--no-compile", *options, source)
    return [home / "bin/wordhall"]


@pytest.fixture(params=[build_wheel, git_url])
def installed_command(request, tmp_path):
    """It borrows the tests' own dependencies. The test of the minimum versions installs those it declares."""
    source, home = request.param(tmp_path / "source"), tmp_path / "venv"
    command = install(source, home, "--no-deps")
    (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return command


async def test_an_installed_server_serves_the_page_and_the_game(installed_command, make_server, bots):
    server = make_server(command=installed_command, env={"PATH": ""}).start()
    for path in ("/", "/js/main.js", "/vendor/msgpack.js", "/vendor/fraunces.woff2"):
        with build_opener(ProxyHandler({})).open(server.url + path) as response:
            assert response.read()
    bot = await bots.guest(server)
    assert (await bot.win_quest())["game"]["status"] == "won"
    assert "animals" in [each["id"] for each in bot.welcome["lists"]]


async def test_the_declared_minimum_versions_run_every_command(make_server, bots, tmp_path, postgres):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["cluster"]
    (tmp_path / "oldest.txt").write_text("\n".join(each.replace(">=", "==") for each in wanted))
    command = install(
        f"{build_wheel(tmp_path / 'dist')}[cluster]",
        tmp_path / "venv",
        "--constraint",
        tmp_path / "oldest.txt",
    )

    def said(*arguments, status=0, **options):
        result = subprocess.run(
            [*command, *map(str, arguments)], capture_output=True, text=True, check=False, **options
        )
        assert (result.returncode, "Traceback" in result.stderr) == (status, False), result.stderr
        return result.stdout + result.stderr

    assert len(said("serve", "--no-such-option", status=2).splitlines()) == 1
    assert "You have Won!" in said("play", "-t", input="!accretion\nn\n")
    server = make_server("--rate-limit", 0, command=command).start()
    party = await Party.gather(bots, server)
    await party.host.do("register", password="correct horse")
    await party.host.do("save_list", title="Mine", data="año\ncamión".encode("cp1252"))
    assert (await party.host.do("report", xlsx=True))["xlsx"]
    assert (await party.host.do("invitation", origin="http://hall.example"))["qr"]
    said("loadtest", server.url, "--players", 4, "--seconds", 1, "--think", 0.05)
    said("backup", tmp_path / "copy.db", "--data", server.data)
    said("words", tmp_path / "pets.txt")
    server.stop()
    url = await postgres.new_database()
    said("transfer", "--data", server.data, "--database", url)
    readable = make_server("--database", url, "--log-format", "console", command=command)
    readable.port = free_port()
    readable.launch()
    await eventually(lambda: b"server_started" in readable.log.read_bytes())
    assert (await bots.resume(readable, party.players[0])).room["players"] == 2


@pytest.mark.parametrize("platform", ["macosx_12_0_x86_64", "macosx_12_0_arm64", "win_amd64"])
def test_every_pinned_package_with_compiled_code_has_a_wheel_for(platform, tmp_path):
    compiled = [
        "argon2-cffi-bindings",
        "cffi",
        "msgpack",
        "msgspec",
        "regex",
        *["uvloop"] * ("mac" in platform),
    ]
    only_wheels = ["--no-deps", "--only-binary", ":all:", "--platform", platform, "--python-version", "3.12"]
    pinned = ["--constraint", ROOT / "constraints.txt"]
    run(
        sys.executable,
        "-m",
        "pip",
        "download",
        "--disable-pip-version-check",
        "--quiet",
        "--dest",
        tmp_path,
        *only_wheels,
        *pinned,
        *compiled,
    )
    assert len(list(tmp_path.glob("*.whl"))) == len(compiled)
