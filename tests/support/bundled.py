"""The pages' scripts as one file each, which a browser loads in half the time that their modules take.

Servers in processes of their own serve the modules as they are, and so do tests marked `real_modules`.
"""

import subprocess
from functools import cache
from pathlib import Path

from wordhall.net.assets import CONTENT_TYPES, Asset, load_assets

CLIENT = Path(__file__).parents[2] / "webclient"
ESBUILD = [CLIENT / "node_modules/.bin/esbuild", "--bundle", "--format=esm", "--log-level=error"]


@cache
def _bundle(path):
    code = subprocess.check_output([*ESBUILD, f"{CLIENT}/wordhall_webclient{path}"])
    return Asset(CONTENT_TYPES["js"], code, code, '"bundled"')


def bundled_assets(public_url):
    return load_assets(public_url) | {path: _bundle(path) for path in ("/js/main.js", "/js/projector.js")}
