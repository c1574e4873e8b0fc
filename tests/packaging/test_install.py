"""Installed away from the checkout, and with no Node, `wordhall serve` serves the whole game."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.programs import need

ROOT = Path(__file__).parents[2]
PACKAGES = ["protocol/wordhall_protocol", "service/wordhall", "webclient/wordhall_webclient"]
PROJECT_FILES = ["pyproject.toml", "README.md", "LICENSE", ".gitignore"]

pytestmark = pytest.mark.timeout(600)  # each test downloads the dependencies


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


def build_wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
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
    packed = set(zipfile.ZipFile(build_wheel(tmp_path)).namelist())
    sources = {
        path.relative_to((ROOT / package).parent).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert {name for name in packed if ".dist-info/" not in name} == sources


@pytest.fixture(params=[build_wheel, git_url])
def installed_command(request, tmp_path):
    source, home = request.param(tmp_path / "source"), tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", home)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python"]
    run(*pip, "install", "--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt", source)
    return [home / "bin/wordhall"]


async def test_an_installed_server_serves_the_page_and_the_game(installed_command, make_server, bots):
    server = make_server(command=installed_command, env={"PATH": ""}).start()
    for path in ("/", "/js/main.js", "/vendor/msgpack.js", "/vendor/fraunces.woff2"):
        with build_opener(ProxyHandler({})).open(server.url + path) as response:
            assert response.read()
    bot = await bots.guest(server)
    assert (await bot.win_quest())["game"]["status"] == "won"
    assert "animals" in [each["id"] for each in bot.welcome["lists"]]
