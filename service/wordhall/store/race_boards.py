"""Players' boards in a race. No guess can slip past a round's close, a pause or a kick."""

from collections import defaultdict

from wordhall.games.board import Board
from wordhall.games.race import Race, points
from wordhall.games.report import Played
from wordhall.store import snapshots
from wordhall.store.database import Transaction
from wordhall.store.rooms import Room

ClosedRounds = tuple[list[str], list[tuple[str, dict[int, Played]]]]


async def save(tx: Transaction, room: int, race: Race, player: int, board: Board) -> bool:
    """False, with nothing written, unless that round of the race still takes this player's guesses."""
    rows = await tx.run(
        """SELECT began_at FROM rooms WHERE id = $1 AND open_turn = $2
           AND (deadline IS NULL OR deadline > $3) FOR SHARE""",
        room,
        race.turn,
        tx.now,
    )
    if not rows:
        return False
    seconds = max(0.0, tx.now - rows[0][0])
    scored = points(board, seconds, race.terms)
    # Membership is read only now that the room is held, so a kick that this waited for is seen.
    written = await tx.run(
        """INSERT INTO boards (room, turn, player, status, misses, seconds, points, board)
           SELECT room, $2, player, $4, $5, $6, $7, $8 FROM members
           WHERE room = $1 AND player = $3 AND status = 'in' ON CONFLICT (room, turn, player)
           DO UPDATE SET status = $4, misses = $5, seconds = $6, points = $7, board = $8 RETURNING turn""",
        room,
        race.turn,
        player,
        board.status,
        board.allowance - board.left,
        None if board.status == "open" else seconds,
        scored,
        snapshots.dump(board),
    )
    if written and scored:
        sql = "UPDATE members SET score = score + $3, solved = solved + 1 WHERE room = $1 AND player = $2"
        await tx.run(sql, room, player, scored)
    return bool(written)


async def latest(tx: Transaction, room: int, player: int) -> Board | None:
    sql = """SELECT board FROM boards WHERE room = $1 AND player = $2 AND board IS NOT NULL
             ORDER BY turn DESC LIMIT 1"""
    rows = await tx.run(sql, room, player)
    return snapshots.load_board(rows[0][0]) if rows else None


async def closed_rounds(tx: Transaction, room: Room, number: int) -> ClosedRounds:
    """The words of that race's closed rounds, and each player's name with their boards by word."""
    race = room.race
    rounds = await tx.run(
        "SELECT turn, word FROM rounds WHERE room = $1 AND race = $2 AND turn <= $3 ORDER BY turn",
        room.id,
        number,
        race.turn - (race.phase == "round"),
    )
    first, last = (rounds[0][0], rounds[-1][0]) if rounds else (1, 0)
    boards: defaultdict[int, dict[int, Played]] = defaultdict(dict)
    for player, turn, status, *figures in await tx.run(
        """SELECT player, turn, status, misses, seconds, points FROM boards
           WHERE room = $1 AND turn BETWEEN $2 AND $3""",
        room.id,
        first,
        last,
    ):
        boards[player][turn - first] = Played(status == "solved", *figures)
    members = await tx.run(
        """SELECT player, name, status FROM members
           WHERE room = $1 AND status <> 'kicked' AND name_key IS NOT NULL""",
        room.id,
    )
    players = [
        (name, boards[player])
        for player, name, status in members
        if player in boards or (status == "in" and number == race.number and race.phase != "over")
    ]
    return [word for _, word in rounds], players
