"""A whole server inside the test's own process: real sockets and database, and a hub to look into."""

from contextlib import asynccontextmanager
from dataclasses import dataclass

from tests.support.lists import known_lists
from wordhall.hub.admin.tokens import Tokens
from wordhall.hub.hub import Hub, Settings
from wordhall.net.listener import listen
from wordhall.net.sockets import open_socket
from wordhall.store.store import Store
from wordhall.words.catalog import Catalog

ADMIN_TOKEN = "open sesame"


@dataclass
class Hall:
    hub: Hub
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def ws_url(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    async def sql(self, statement, *parameters):
        rows = await self.hub.store.write(lambda tx: tx.run(statement, *parameters))
        return [tuple(row) for row in rows]


@asynccontextmanager
async def running_hall(database, lists=None, access=None, **settings):
    catalog = Catalog(known_lists() if lists is None else lists)
    hub = Hub(Store(database), catalog, Settings(**{"rate_limit": 0} | settings), tokens=Tokens(ADMIN_TOKEN))
    with open_socket("127.0.0.1", 0) as listening:
        async with hub, listen(hub, listening, access):
            yield Hall(hub, listening.getsockname()[1])
