"""Moves results into sittings, and gives each room its settings whole, in snapshot format 3.

It reads and writes plain msgpack, so that it stays right however the server's own classes change.
"""

from typing import Any

from msgspec.msgpack import decode, encode

_SETTINGS = "list rounds misses auto generated_names names_language name local alone reactions own_words"
_SITTING = """INSERT INTO sittings (room, number, challenge, began_at, about) VALUES ($1, $2, $3, $4, $5)
              RETURNING id"""
_OUTCOME = "INSERT INTO outcomes VALUES ($1, $2, $3, $4, $5, $6)"


async def convert(run: Any, run_many: Any) -> None:
    for (room,) in await run("SELECT id FROM rooms ORDER BY id"):
        await _convert_room(run, run_many, room)
    for (challenge,) in await run("SELECT id FROM challenges ORDER BY id"):
        await _convert_challenge(run, run_many, challenge)
    for table in ("boards", "rounds", "answers"):
        await run(f"DROP TABLE {table}")


async def _convert_room(run: Any, run_many: Any, room: int) -> None:
    ((snapshot, used_at),) = await run("SELECT state, used_at FROM rooms WHERE id = $1", room)
    state, mode, game = _with_settings(decode(snapshot))
    await run("UPDATE rooms SET state = $2 WHERE id = $1", room, encode([3, state, mode, game]))
    sql = "SELECT player, name, typed_name, team FROM members WHERE room = $1"
    members = {str(row[0]): tuple(row) for row in await run(sql, room)}
    games: dict[int, list[Any]] = {}
    sql = "SELECT race, round_id, word, began_at, sides FROM rounds WHERE room = $1 ORDER BY round_id"
    for number, *round in await run(sql, room):
        games.setdefault(number, []).append(round)
    if state["round"] and all(each[0] != state["round_id"] for each in games.get(state["number"], [])):
        games.setdefault(state["number"], []).append([state["round_id"], None, used_at, None])  # skipped

    for number, rounds in games.items():
        # Only the present game's list and teams were kept.
        present, in_play = number == state["number"], state["round_id"] * (state["phase"] == "round")
        wheel = mode == "wheel" if present else any(sides for *_, sides in rounds)
        teams = state.get("teams", []) if present else []
        words = {round_id: word for round_id, word, *_ in rounds if word and round_id != in_play}
        about = {"mode": "wheel" if wheel else "race", "title": state["title"] if present else ""}
        about |= {"language": state["alphabet"]["language"], "marked": not wheel, "teams": teams}
        about |= {"words": words, "style": game["style"], "allowance": game["allowance"]}
        ((sitting,),) = await run(_SITTING, room, number, None, rounds[0][2], encode([1, about]))
        entrants = {}
        for round_id, _, began_at, sides in rounds:
            outcomes = await _round_outcomes(run, room, round_id)
            ranked = decode(sides)[1] if sides else {}
            for side, each in ranked.items():
                outcomes[side] = (
                    [each["status"], each["misses"], each["seconds"], each["points"], 0, []],
                    None,
                )
            for id in (ranked if wheel else outcomes) if round_id in words else ():
                player, name, typed, team = members.get(
                    id, (None, ranked.get(id, {}).get("name", ""), None, None)
                )
                team = team if teams else None
                entrants[id] = sitting, id, player, name, typed if state["generated_names"] else None, team
                outcomes[id][0].append(int(id[5:]) - 1 if id.startswith("team-") and teams else team)
            rows = [
                (sitting, id, round_id, began_at, encode([1, o]), own) for id, (o, own) in outcomes.items()
            ]
            await run_many(_OUTCOME, rows)
        await run_many("INSERT INTO entrants VALUES ($1, $2, $3, $4, $5, $6)", [*entrants.values()])


def _with_settings(snapshot: list[Any]) -> tuple[Any, str, Any]:
    if snapshot[0] == 1:  # a room was a race, and one structure
        race = snapshot[1]
        snapshot = [2, race | race["terms"] | {"round_id": race["turn"]}, "race", race["terms"]]
    _, state, mode, game = snapshot
    style, teams = "spell" if state.get("spell") else "letters", state.get("teams", [])
    settings = {name: state[name] for name in _SETTINGS.split() if name in state}
    settings |= {"mode": mode, "style": style, "team_names": teams, "teams": len(teams) or None}
    if mode == "wheel":
        settings |= {"turn_seconds": game["seconds"], "strength": game["strength"]}
        settings["computers"] = len(game["computers"])
    else:
        settings |= {"seconds": game["seconds"], "speed_points": game["speed_points"]}
    settings |= {"misses": 6} if style == "spell" else {}
    return state | {"settings": settings}, mode, game | {"style": style, "allowance": state["misses"]}


async def _round_outcomes(run: Any, room: int, round_id: int) -> dict[str, tuple[list[Any], bytes | None]]:
    sql = (
        "SELECT player, status, misses, seconds, points, board FROM boards WHERE room = $1 AND round_id = $2"
    )
    outcomes = {}
    for player, *figures, own in await run(sql, room, round_id):
        board = decode(own)[1] if own else {}
        trail = [["letter", key, key in board["keys"]] for key in board.get("guessed", [])]
        outcomes[str(player)] = [*figures, 0, trail], own
    return outcomes


async def _convert_challenge(run: Any, run_many: Any, challenge: int) -> None:
    ((set_at, terms, words),) = await run(
        "SELECT set_at, terms, words FROM challenges WHERE id = $1", challenge
    )
    terms, words = decode(terms)[1], dict(enumerate(entry[0] for entry in decode(words)[2]))
    about = {name: terms[name] for name in ("title", "title_key", "language", "style")}
    about |= {"mode": "challenge", "own_pace": True, "words": words}
    about["allowance"] = 3 if terms["style"] == "spell" else terms["misses"]
    ((sitting,),) = await run(_SITTING, None, None, challenge, set_at, encode([1, about]))
    outcomes = {}
    sql = """SELECT attempt, word, moved_at, solved, misses, points, hints, wrong
             FROM answers JOIN attempts ON id = attempt WHERE challenge = $1"""
    for attempt, word, moved_at, solved, misses, points, hints, wrong in await run(sql, challenge):
        trail = [["hint", "", True]] * hints + [["word", text, False] for text in wrong.splitlines()]
        status = "solved" if solved else "failed"
        outcomes[attempt, word] = moved_at, [status, misses, None, points, hints, trail]
    # The moves on the latest board, finished or not, were only in the game.
    sql = "SELECT id, moved_at, game FROM attempts WHERE challenge = $1 AND game IS NOT NULL"
    for attempt, moved_at, snapshot in await run(sql, challenge):
        game = decode(snapshot)[1]
        board, key = game["board"], (attempt, game["order"][game["index"] - 1])
        hints = board.get("hints", 0)
        unfinished = ["open", board["allowance"] - board["left"] - hints, None, 0, hints]
        if game["trail"]:
            figures = outcomes[key][1][:5] if key in outcomes else unfinished
            outcomes[key] = moved_at, [*figures, game["trail"]]
    rows = [(sitting, str(id), word, at, encode([1, o]), None) for (id, word), (at, o) in outcomes.items()]
    await run_many(_OUTCOME, rows)
