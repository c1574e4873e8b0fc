"""A room with its host and players, for scenarios."""

from dataclasses import dataclass

from tests.support.bot import Bot


@dataclass
class Party:
    host: Bot
    players: list[Bot]

    @classmethod
    async def gather(cls, bots, servers, names=("Ana", "Ben"), **options):
        """Given several servers, the host is on the first and the players take turns, from the next."""
        servers = servers if isinstance(servers, list) else [servers]
        host = await bots.guest(servers[0], "Teacher")
        await host.do("host", **{"list": "pets", "rounds": 2} | options)
        players = [await bots.guest(servers[n % len(servers)], name) for n, name in enumerate(names, start=1)]
        for player in players:
            await player.do("join", code=host.room["code"])
        await host.until(lambda: host.room["players"] == len(players) + options.get("play", False))
        return cls(host, players)

    @property
    def code(self):
        return self.host.room["code"]

    async def reach(self, phase, round=None):
        """Wait until everyone has been told of this phase."""
        for bot in [self.host, *self.players]:
            await bot.until(lambda bot=bot: bot.room["phase"] == phase and round in (None, bot.room["round"]))

    async def next(self):
        room = (await self.host.do("next"))["room"]
        await self.reach(room["phase"], room["round"])


async def projector_for(bots, server, host):
    projector = await bots.connect(server)
    await projector.send(type="watch", protocol=1, key=host.room["projector"])
    await projector.until(lambda: projector.room)
    return projector


def scores(room):
    return [(each["name"], each["score"], each["rank"]) for each in room["standings"]]
