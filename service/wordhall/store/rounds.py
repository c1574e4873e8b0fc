"""A room's rounds: their words and dates, and each player's result and board."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec.structs import astuple

from wordhall.games.board import Board
from wordhall.games.records import RoundResult
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.report import RaceHistory
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.sides import SideResult
from wordhall.store import snapshots
from wordhall.store.database import Transaction
from wordhall_protocol.reports import RaceDate


async def add(tx: Transaction, room: int, round_id: int, race: int, word: str) -> None:
    """Of earlier rounds only the results are read again, so the last one's boards go."""
    sql = """UPDATE boards SET board = NULL, guessed = NULL
             WHERE room = $1 AND round_id = $2 AND board IS NOT NULL"""
    await tx.run(sql, room, round_id - 1)
    sql = "INSERT INTO rounds (room, round_id, race, word, began_at) VALUES ($1, $2, $3, $4, $5)"
    await tx.run(sql, room, round_id, race, word, tx.now)


async def save_sides(tx: Transaction, room: int, round_id: int, sides: Mapping[str, SideResult]) -> None:
    sql = "UPDATE rounds SET sides = $3 WHERE room = $1 AND round_id = $2"
    await tx.run(sql, room, round_id, snapshots.dump_sides(sides))


async def drop(tx: Transaction, room: int, round_id: int) -> None:
    await tx.run("DELETE FROM rounds WHERE room = $1 AND round_id = $2", room, round_id)


async def save_results(tx: Transaction, rows: Sequence[tuple[int, int, Member, Board | None]]) -> None:
    """Each is a room, a round's id, a member with their result, and their board if that has changed."""
    await tx.run_many(
        """INSERT INTO boards (room, round_id, player, status, misses, seconds, points, guessed, board)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (room, round_id, player) DO UPDATE
           SET status = $4, misses = $5, seconds = $6, points = $7, guessed = $8,
               board = COALESCE($9, boards.board)""",
        [
            (room, round_id, member.id, *astuple(member.result), snapshots.dump(board))
            for room, round_id, member, board in rows
            if member.result
        ],
    )


async def last_played(tx: Transaction, room: int, player: int) -> Board | None:
    sql = """SELECT board FROM boards WHERE room = $1 AND player = $2 AND board IS NOT NULL
             ORDER BY round_id DESC LIMIT 1"""
    rows = await tx.run(sql, room, player)
    return snapshots.load_board(rows[0][0]) if rows else None


async def race_dates(tx: Transaction, room: int, last_round: int) -> tuple[RaceDate, ...]:
    sql = """SELECT race, MIN(began_at) FROM rounds WHERE room = $1 AND round_id <= $2
             GROUP BY race ORDER BY race"""
    return tuple(RaceDate(*row) for row in await tx.run(sql, room, last_round))


async def history(tx: Transaction, room: Room, race: int) -> RaceHistory:
    last = room.state.last_ended_round
    sql = """SELECT round_id, word, sides FROM rounds WHERE room = $1 AND race = $2 AND round_id <= $3
           ORDER BY round_id"""
    rounds = await tx.run(sql, room.id, race, last)
    results: defaultdict[int, dict[int, RoundResult]] = defaultdict(dict)
    sql = "SELECT player, status, misses, seconds, points FROM boards WHERE room = $1 AND round_id = $2"
    for index, (round_id, *_) in enumerate(rounds):
        for player, *result in await tx.run(sql, room.id, round_id):
            results[player][index] = RoundResult(*result)
    words, sides = [row[1] for row in rounds], [snapshots.load_sides(row[2]) for row in rounds]
    return RaceHistory(room, race, words, results, await race_dates(tx, room.id, last), sides)
