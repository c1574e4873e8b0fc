"""What `forked.py` loads once."""

import gc
from importlib import import_module

import typer

from wordhall.hub.lists import jobs
from wordhall.net.assets import load_assets
from wordhall.words.catalog import Catalog
from wordhall_protocol.lists import PreviewList

for name in ("cli.main", "cli.server", "store.postgres.database", "terminal.remote", "spreadsheets.workbook"):
    import_module(f"wordhall.{name}")
for name in ("tests.support.forked", "uvloop"):
    import_module(name)
parser = typer.Typer()
parser.command()(lambda count=1: None)
parser([], standalone_mode=False)  # Typer loads pydantic when it first parses
load_assets(None)
Catalog()
for text in (
    "cat\ndog",
    "Word,Clue\nperro,dog\ngato,cat\ncaballo,horse\nraton,mouse",
):  # the reader loads its tables late
    jobs.preview(PreviewList(data=text.encode()))
gc.freeze()
