"""A teacher and her pupils, as protocol clients."""

from dataclasses import dataclass

from tests.support.bot import Bot, Bots

PASSWORD = "correct horse"
NAMES = ("Ana", "Ben", "Cem")


async def account(bots, server, name="Teacher"):
    teacher = await bots.guest(server, name)
    await teacher.do("register", password=PASSWORD)
    return teacher


@dataclass
class Group:
    bots: Bots
    server: object
    teacher: Bot
    view: dict

    @classmethod
    async def make(cls, bots, server, names=NAMES, teacher=None, name="Year 3"):
        teacher = teacher or await account(bots, server)
        return cls(
            bots, server, teacher, (await teacher.do("create_class", name=name, pupils=names))["class"]
        )

    @property
    def id(self):
        return self.view["id"]

    @property
    def ids(self):
        return [each["id"] for each in self.view["pupils"]]

    async def do(self, type, by=None, **fields):
        reply = await (by or self.teacher).do(type, **{"class": self.id} | fields)
        self.view = reply.get("class", self.view)
        return reply

    async def refusal(self, type, by=None, **fields):
        return await (by or self.teacher).refusal(type, **{"class": self.id} | fields)

    async def set(self, **terms):
        """Returns its code."""
        return (await self.do("set_challenge", **{"list": "spellings", "style": "spell"} | terms))[
            "challenge"
        ]["code"]

    async def pupil(self, place=0):
        return await self.bots.log_in(self.server, card=self.view["pupils"][place]["card"])

    async def marks(self):
        return [row["marks"] for row in (await self.do("gradebook"))["rows"]]

    async def words(self, place=0):
        words = (await self.do("pupil", pupil=self.ids[place]))["words"]
        return {each["word"]: (each["step"], each["wrong"]) for each in words}

    async def tablet(self):
        """Its key. It is made in a login of its own, after which the teacher goes on in hers."""
        there = await self.bots.log_in(
            self.server, name=self.teacher.welcome["player"]["name"], password=PASSWORD
        )
        key = (await self.do("make_tablet", by=there))["tablet"]
        assert await there.close_code() == 4002
        self.teacher = await self.bots.resume(self.server, self.teacher)
        return key

    async def tap(self, key, place=0):
        return await self.bots.log_in(self.server, tablet=key, pupil=self.ids[place])
