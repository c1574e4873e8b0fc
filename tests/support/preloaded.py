"""What `forked.py` loads once."""

import gc
from importlib import import_module

from wordhall.net.assets import load_assets
from wordhall.words.catalog import Catalog

for name in ("cli.main", "cli.server", "store.postgres.database", "terminal.remote"):
    import_module(f"wordhall.{name}")
for name in ("tests.support.forked", "uvloop"):
    import_module(name)
load_assets()
Catalog()
gc.freeze()
