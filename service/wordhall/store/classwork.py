"""What a class has been set and has played, read across its challenges and its rooms."""

from wordhall.games.challenges.challenge import Terms, is_closed
from wordhall.games.classes.standing import Cell, Piece, cells_of
from wordhall.games.outcomes import Outcome, Sitting
from wordhall.store import snapshots
from wordhall.store.database import Transaction
from wordhall_protocol.classwork import ClassRoom, Work

ROOM_IDLE_SECONDS = 2 * 3600
# Whether a room is in use: its host is connected to it, or something has happened in it since $2.
ATTENDED = """(used_at > $2 OR EXISTS (
    SELECT 1 FROM seats WHERE player = host AND room = rooms.id AND away_since IS NULL))"""


async def work(tx: Transaction, class_id: int) -> list[Work]:
    sql = """SELECT code, terms, COALESCE(opens, set_at), due FROM challenges
             WHERE owner = $1 AND used_at > 0 ORDER BY 3, id"""
    rows = (
        (code, snapshots.load(terms, Terms), at, due) for code, terms, at, due in await tx.run(sql, class_id)
    )
    return [
        Work(
            code,
            t.title,
            t.title_key,
            t.purpose,
            t.size,
            t.style,
            t.prompt,
            at,
            due,
            t.room_test,
            bool(t.pupils),
        )
        for code, t, at, due in rows
    ]


async def marked_challenges(tx: Transaction, class_id: int) -> list[Piece]:
    """Those that have opened."""
    sql = """SELECT s.id, about, code, COALESCE(opens, set_at), c.id, due, terms
             FROM challenges c JOIN sittings s ON s.challenge = c.id
             WHERE owner = $1 AND used_at > 0 AND COALESCE(opens, 0) <= $2"""
    rows = await tx.run(sql, class_id, tx.now)
    pieces = (
        Piece(
            id,
            snapshots.load(about, Sitting),
            code,
            at,
            challenge,
            is_open=not is_closed(due, tx.now),
            pupils=snapshots.load(terms, Terms).pupils,
            due=due,
        )
        for id, about, code, at, challenge, due, terms in rows
    )
    return [each for each in pieces if each.sitting.marked]


async def marked_games(tx: Transaction, class_id: int, since: float = 0) -> list[Piece]:
    sql = """SELECT s.id, about, code, began_at, room, number FROM rooms JOIN sittings s ON room = rooms.id
             WHERE class = $1 AND used_at > 0 AND began_at >= $2"""
    pieces = (
        Piece(id, snapshots.load(about, Sitting), code, at, None, room, number, due=at)
        for id, about, code, at, room, number in await tx.run(sql, class_id, since)
    )
    return [each for each in pieces if each.sitting.marked and each.sitting.words]


async def entrants(tx: Transaction, piece: Piece) -> dict[str, int]:
    """The players who stand in its report, by their entrants' ids. Earlier attempts are left out."""
    sql, parameters = _entrants(piece)
    return {str(id): player for id, player, *_ in await tx.run(sql, *parameters)}


async def cells(tx: Transaction, piece: Piece) -> dict[int, Cell]:
    """A round that is still being played has a number above those of the words that count."""
    sitting, (standing, parameters) = piece.sitting, _entrants(piece)
    after = len(parameters)
    sums = f"""SELECT entrant, CAST(SUM(mark) AS BIGINT) AS marks, COUNT(mark) AS played FROM outcomes
               WHERE sitting = ${after + 1} AND word <= ${after + 2} GROUP BY entrant"""
    sql = f"""SELECT player, entrant, marks, played, finished, moved_at
              FROM ({sums}) AS s CROSS JOIN ({standing}) AS e WHERE e.id = CAST(entrant AS BIGINT)"""
    tallies = await tx.run(sql, *parameters, piece.sitting_id, max(sitting.words))
    sql = "SELECT entrant, outcome FROM outcomes WHERE sitting = $1 AND word = $2 AND mark = 0"
    retried = [
        (entrant, word, snapshots.load(outcome, Outcome))
        for word, texts in sitting.accepted.items()
        if texts
        for entrant, outcome in await tx.run(sql, piece.sitting_id, word)
    ]
    return cells_of(sitting, tallies, retried)


async def open_room(tx: Transaction, class_id: int) -> ClassRoom | None:
    """The latest that is in use and can be joined, unless its game is over."""
    sql = f"""SELECT code, state FROM rooms WHERE class = $1 AND used_at > 0 AND {ATTENDED}
              ORDER BY used_at DESC, id DESC LIMIT 3"""
    for code, snapshot in await tx.run(sql, class_id, tx.now - ROOM_IDLE_SECONDS):
        state, game = snapshots.load_room(snapshot)
        if not (state.phase == "over" or state.settings.local or state.settings.alone):
            return ClassRoom(code, state.title, state.title_key, game.MODE)
    return None


async def is_attended(tx: Transaction, room: int) -> bool:
    return bool(
        await tx.run(f"SELECT 1 FROM rooms WHERE id = $1 AND {ATTENDED}", room, tx.now - ROOM_IDLE_SECONDS)
    )


def _entrants(piece: Piece) -> tuple[str, tuple[int | None, ...]]:
    if piece.challenge:
        sql = """SELECT id, player, finished, moved_at FROM attempts
                 WHERE challenge = $1 AND status = 'current'"""
        return sql, (piece.challenge,)
    sql = """SELECT player AS id, player, 1 AS finished, 0 AS moved_at FROM members
             WHERE room = $1 AND (removed_from IS NULL OR removed_from > $2)"""
    return sql, (piece.room, piece.number)
