"""Players' own word lists. Every change names the owner, so nobody else's list can be touched."""

import secrets
from typing import NamedTuple

from wordhall.store.database import Transaction
from wordhall_protocol.boards import Prompt, Style
from wordhall_protocol.lists import ShareList
from wordhall_protocol.session import ListView


class Contents(NamedTuple):
    language: str
    size: int
    units: int
    words: bytes  # as `snapshots.dump_words` gives them
    pictures: tuple[tuple[int, str], ...] = ()  # each with its row


class Found(NamedTuple):
    id: str
    version: int
    title: str
    bytes: int
    owner: int
    copyable: int
    style: Style
    prompt: Prompt


async def owned_by(tx: Transaction, owner: int) -> tuple[ListView, ...]:
    """The one saved last comes first."""
    rows = await tx.run(
        """SELECT id, title, language, size, share, copyable, style, prompt, units FROM lists
           WHERE owner = $1 ORDER BY saved_at DESC""",
        owner,
    )
    return tuple(
        ListView(id, title, language, size, share, bool(copyable), None, *others)
        for id, title, language, size, share, copyable, *others in rows
    )


async def create(tx: Transaction, owner: int, title: str, contents: Contents) -> str:
    list_id = f"own-{secrets.token_hex(8)}"
    await tx.run(
        """INSERT INTO lists (id, share, owner, version, title, saved_at, language, size, units, words)
           VALUES ($1, $2, $3, 1, $4, $5, $6, $7, $8, $9)""",
        list_id,
        f"shared-{secrets.token_hex(8)}",
        owner,
        title,
        tx.now,
        *contents[:4],
    )
    return list_id


async def replace(
    tx: Transaction, owner: int, list_id: str, version: int | None, title: str, contents: Contents
) -> bool:
    """With a `version`, only if the list is still at it."""
    sql = """UPDATE lists SET version = version + 1, title = $3, saved_at = $4, language = $5, size = $6,
             units = $7, words = $8
             WHERE owner = $1 AND id = $2 AND version = COALESCE($9, version) RETURNING id"""
    return bool(await tx.run(sql, owner, list_id, title, tx.now, *contents[:4], version))


async def rename(tx: Transaction, owner: int, list_id: str, title: str) -> bool:
    sql = "UPDATE lists SET version = version + 1, title = $3 WHERE owner = $1 AND id = $2 RETURNING id"
    return bool(await tx.run(sql, owner, list_id, title))


async def share(tx: Transaction, owner: int, request: ShareList) -> bool:
    sql = """UPDATE lists SET copyable = COALESCE($3, copyable), style = COALESCE($4, style),
             prompt = COALESCE($5, prompt) WHERE owner = $1 AND id = $2 RETURNING id"""
    copyable = None if request.copyable is None else int(request.copyable)
    return bool(await tx.run(sql, owner, request.list, copyable, request.style, request.prompt))


async def delete(tx: Transaction, owner: int, list_id: str) -> bool:
    return bool(await tx.run("DELETE FROM lists WHERE owner = $1 AND id = $2 RETURNING id", owner, list_id))


async def find(tx: Transaction, player: int, name: str) -> Found | None:
    """By its id for its owner, and by its share name for anyone."""
    rows = await tx.run(
        """SELECT id, version, title, LENGTH(words), owner, copyable, style, prompt FROM lists
           WHERE share = $2 OR (id = $2 AND owner = $1)""",
        player,
        name,
    )
    return Found(*rows[0]) if rows else None


async def contents_of(tx: Transaction, list_id: str) -> Contents | None:
    rows = await tx.run("SELECT language, size, units, words FROM lists WHERE id = $1", list_id)
    return next(
        (Contents(language, size, units, bytes(words)) for language, size, units, words in rows), None
    )
