"""A player's seat: the last request applied, the game, and the epoch that says which connection may write."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import astuple

from wordhall.games.challenges.attempt import Attempt, AttemptMove
from wordhall.games.classes.ladder import Asked, Try
from wordhall.games.classes.roster import Pupil
from wordhall.games.records import TOP_TEN_MODE, Record, Result
from wordhall.games.rooms.room import RoomMove
from wordhall.games.seated import SeatGame
from wordhall.store import attempts, classes, rooms, snapshots, tries
from wordhall.store.database import Transaction


class SeatTaken(Exception):
    """A newer login holds the seat, so nothing was written."""


class Banned(Exception):
    """The admin has banned this player."""


class Seat(Struct, gc=False):
    """What is stored of one player, as the connection that holds the seat knows it."""

    player: int
    name: str
    account: bool
    epoch: int
    seq: int
    game: SeatGame | None
    records: dict[str, Record]  # by mode
    seen: dict[str, bytes]  # by list
    room: int | None = None  # the one that the player last knew to be in
    pupil: Pupil | None = None  # `name` is then a made-up one
    tablet_since: float | None = None  # when this login began, if that was on a class tablet


class Finish(Struct, frozen=True, gc=False):
    mode: str
    result: Result
    record: Record  # with this result counted


class Change(Struct, frozen=True, gc=False):
    """All that one request does to a seat. It commits whole or not at all."""

    player: int
    epoch: int
    seq: int
    game: SeatGame | None
    finish: Finish | None = None
    seen: tuple[str, bytes] | None = None  # a list's id and its marks
    move: RoomMove | AttemptMove | None = None  # with its own rows, and the guards under which it holds
    put_away: Attempt | None = None  # which leaves the seat
    tried: tuple[Try, Asked | None] | None = None  # by a pupil


async def create_guest(tx: Transaction, name: str, token_hash: bytes, node: str) -> Seat:
    ((player,),) = await tx.run(
        "INSERT INTO players (name, seen_at) VALUES ($1, $2) RETURNING id", name, tx.now
    )
    await tx.run("INSERT INTO seats (player, epoch, seq, node) VALUES ($1, 1, 0, $2)", player, node)
    await add_token(tx, player, token_hash)
    return Seat(player, name, account=False, epoch=1, seq=0, game=None, records={}, seen={})


async def add_token(tx: Transaction, player: int, token_hash: bytes) -> None:
    await tx.run("INSERT INTO tokens (hash, player) VALUES ($1, $2)", token_hash, player)


async def take_by_token(tx: Transaction, token_hash: bytes, node: str) -> Seat | None:
    """Raise the seat's epoch and read it in one statement, so that no older connection writes after this."""
    rows = await tx.run(
        """UPDATE seats SET epoch = epoch + 1, node = $2, away_since = NULL
           WHERE player = (SELECT player FROM tokens WHERE hash = $1)
           RETURNING player, epoch, seq, game, room""",
        token_hash,
        node,
    )
    if not rows:
        return None
    ((player, epoch, seq, snapshot, room),) = rows
    ((name, account, banned, is_pupil),) = await tx.run(
        """UPDATE players SET seen_at = $2 WHERE id = $1
           RETURNING name, EXISTS (SELECT 1 FROM accounts WHERE player = $1),
                     EXISTS (SELECT 1 FROM bans WHERE player = $1),
                     EXISTS (SELECT 1 FROM pupils WHERE player = $1)""",
        player,
        tx.now,
    )
    if banned:
        raise Banned
    records = await tx.run(
        "SELECT mode, games, wins, losses, streak, best_streak, best_mean FROM records WHERE player = $1",
        player,
    )
    by_mode = {mode: Record(*figures) for mode, *figures in records}
    seen = await tx.run("SELECT list, marks FROM seen_words WHERE player = $1", player)
    by_list, game = {row[0]: row[1] for row in seen}, snapshots.load_game(snapshot)
    seat = Seat(player, name, bool(account), epoch, seq, game, by_mode, by_list, room)
    if is_pupil:
        seat.pupil, seat.tablet_since = (
            await classes.pupil(tx, player),
            await classes.on_tablet_since(tx, token_hash),
        )
    return seat


async def add_empty(tx: Transaction, players: Sequence[int]) -> None:
    await tx.run_many(
        "INSERT INTO seats (player, epoch, seq) VALUES ($1, 1, 0)", [(each,) for each in players]
    )


async def put_attempt_away(tx: Transaction, seat: Seat) -> None:
    """Without a request. It can be taken up again."""
    if isinstance(seat.game, Attempt) and seat.game.entry:
        await attempts.put_away(tx, [seat.game])
        await tx.run("UPDATE seats SET game = NULL WHERE player = $1", seat.player)
        seat.game = None


async def raise_epoch(tx: Transaction, player: int) -> tuple[int, int | None]:
    """After this no present connection can write. Returns the new epoch, and the player's room."""
    sql = """UPDATE seats SET epoch = epoch + 1, away_since = COALESCE(away_since, $2)
             WHERE player = $1 RETURNING epoch, room"""
    rows = await tx.run(sql, player, tx.now)
    return (rows[0][0], rows[0][1]) if rows else (0, None)


async def set_room(tx: Transaction, player: int, room: int | None) -> None:
    await tx.run("UPDATE seats SET room = $2, away_since = NULL WHERE player = $1", player, room)


async def set_away(tx: Transaction, seats: Sequence[tuple[int, int, float | None]]) -> None:
    """Each is a player, an epoch, and since when that connection is away. A newer login is left alone."""
    await tx.run_many("UPDATE seats SET away_since = $3 WHERE player = $1 AND epoch = $2", seats)


async def clamp_away(tx: Transaction) -> None:
    """After the clock was put back, nobody has gone in the future."""
    await tx.run("UPDATE seats SET away_since = $1 WHERE away_since > $1", tx.now)


async def forget_rooms(tx: Transaction, seats: Sequence[tuple[int, int]]) -> None:
    """Each is a player and a `seq`. One who has made a request since may be in a room again."""
    await tx.run_many("UPDATE seats SET room = NULL WHERE player = $1 AND seq = $2", seats)


async def apply(tx: Transaction, changes: Sequence[Change]) -> Collection[tuple[int, int]]:
    """Write the changes whose epoch still stands; return the (player, epoch) of the others."""
    skipped = await tx.save_seats([(c.player, c.epoch, c.seq, snapshots.dump(c.game)) for c in changes])
    if skipped:
        changes = [change for change in changes if (change.player, change.epoch) not in skipped]
    if seen := [(change.player, *change.seen) for change in changes if change.seen]:
        await tx.run_many(
            """INSERT INTO seen_words (player, list, marks) VALUES ($1, $2, $3)
               ON CONFLICT (player, list) DO UPDATE SET marks = excluded.marks""",
            seen,
        )
    if finishes := [(change.player, change.seq, change.finish) for change in changes if change.finish]:
        await _count(tx, finishes)
    if in_rooms := [change.move for change in changes if isinstance(change.move, RoomMove)]:
        await rooms.save_moves(tx, in_rooms)
    if at_challenges := [change.move for change in changes if isinstance(change.move, AttemptMove)]:
        await attempts.save_moves(tx, at_challenges)
    if put_away := [change.put_away for change in changes if change.put_away]:
        await attempts.put_away(tx, put_away)
    if tried := [(change.player, change.seq, *change.tried) for change in changes if change.tried]:
        await tries.save(tx, tried)
    return skipped


async def _count(tx: Transaction, finishes: list[tuple[int, int, Finish]]) -> None:
    await tx.run_many(
        """INSERT INTO results (player, seq, mode, outcome, points, turns, finished_at)
           VALUES ($1, $2, $3, $4, $5, $6, $7)""",
        [(player, seq, finish.mode, *astuple(finish.result), tx.now) for player, seq, finish in finishes],
    )
    await tx.run_many(
        """INSERT INTO records (player, mode, games, wins, losses, streak, best_streak, best_mean)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
           ON CONFLICT (player, mode) DO UPDATE SET games = $3, wins = $4, losses = $5, streak = $6,
                                                    best_streak = $7, best_mean = $8""",
        [(player, finish.mode, *astuple(finish.record)) for player, _, finish in finishes],
    )
    if quests := [
        (player, finish.record.wins) for player, _, finish in finishes if finish.mode == TOP_TEN_MODE
    ]:
        await tx.run_many("UPDATE accounts SET quests_won = $2 WHERE player = $1", quests)
