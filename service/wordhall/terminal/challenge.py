"""The daily or a challenge, as a dialogue: word after word to the result."""

from wordhall.problems import Problem
from wordhall.sentences import translated
from wordhall.terminal.drawing import Ui, board_lines, capitals, counted, misses_line
from wordhall.terminal.table import HOW_TO_HINT, HOW_TO_MOVE, HOW_TO_SPELL, HOW_TO_STOP, Table
from wordhall_protocol.boards import BoardView
from wordhall_protocol.challenges import (
    Advance,
    ChallengeDetails,
    ChallengeSummary,
    ChallengeView,
    DailyView,
    GetChallenge,
    GetDaily,
    StartChallenge,
    StartDaily,
)

TERMS = {"homework": "one attempt", "practice": "each until it is right", "test": "one try for each"}


async def play_daily(table: Table, ui: Ui, language: str, *, local: bool) -> None:
    await table.sit_down()
    await table.link.send(StartDaily(language))
    day = table.link.game(DailyView).day
    whose = "drawn just now; --server plays the one that others do" if local else "the same for everyone"
    table.console.say(f"The daily for {day}: three words, {whose}.", HOW_TO_MOVE)
    await _play_words(table, ui, DailyView)
    table.console.say("", f"Score: {table.link.game(DailyView).score}")
    figures = (await table.link.ask(GetDaily(language, day), ChallengeDetails)).daily
    if figures and figures.others:
        others = counted(figures.others, "other", "others")
        table.console.say(f"You beat {figures.beaten} of {others}. Their mean: {figures.mean}.")
    if figures:
        hours, minutes = divmod(int(figures.seconds_left) // 60, 60)
        table.console.say(f"The next daily comes in {hours} h {minutes} min.")
    table.console.say("", *(table.link.game(DailyView).share or "").splitlines())


async def play_challenge(table: Table, ui: Ui, code: str) -> None:
    await table.introduce()
    challenge = (await table.link.ask(GetChallenge(code), ChallengeDetails)).challenge
    if not (challenge.entry and challenge.closed):
        await _take_up(table, ui, challenge)
    details = await table.link.ask(GetChallenge(code), ChallengeDetails)
    if challenge.purpose == "practice":
        table.console.say("", "This practice is closed." if challenge.closed else "Practice done.")
    elif challenge.purpose == "test" and not details.challenge.closed:
        table.console.say("", "Handed in. Your mark comes when the test closes.")
    else:
        table.console.say("", *_result_lines(details))


async def _take_up(table: Table, ui: Ui, challenge: ChallengeSummary) -> None:
    await table.link.send(StartChallenge(challenge.code))
    words = counted(challenge.words, "word", "words")
    table.console.say(
        f"{challenge.title}, from {challenge.owner}: {words}, {TERMS[challenge.purpose]}.",
        "If you stop, the same link and name on this computer go on where you left off.",
        HOW_TO_SPELL if challenge.style == "spell" else HOW_TO_MOVE,
        *[HOW_TO_HINT] * challenge.hints,
        *["Type - for a word that you don't know."] * (challenge.purpose == "test"),
    )
    game = table.link.game(ChallengeView)
    if game.study:
        table.console.say("", *(f" {each.word}  {each.clue or ''}".rstrip() for each in game.study))
        await table.console.show_briefly("Look at the words, then press Enter to begin.")
    if game.status == "playing" or challenge.purpose != "test":
        await _play_words(table, ui, ChallengeView)


def _result_lines(details: ChallengeDetails) -> list[str]:
    challenge = details.challenge
    lines = [f"{details.mark} of {challenge.words} right first time"]
    lines *= challenge.kind == "homework" and details.mark is not None
    if challenge.purpose != "test":
        return [*lines, f"Score: {challenge.score}"]
    for each in details.results:
        typed = f" (you typed: {', '.join(each.wrong)})" if each.wrong else ""
        lines.append(f" {'right' if each.first_time else 'wrong'}  {each.word}{typed}")
    return lines


async def _play_words(table: Table, ui: Ui, kind: type[ChallengeView] | type[DailyView]) -> None:
    console = table.console

    def game() -> ChallengeView | DailyView:
        return table.link.game(kind)

    if console.at_terminal:
        console.say(HOW_TO_STOP)
    while True:
        category = table.link.titles.get(game().board.list) if kind is DailyView else None
        console.say("", f"Word {game().index} of {game().words}{f': {category}' if category else ''}")
        board = game().board
        if not board.clue and (board.picture or (board.spelling and board.spelling.audio)):
            raise Problem("This word is given by a sound or a picture, so open the link in a browser.")
        if (spelling := board.spelling) and spelling.word and not board.clue:
            await console.show_briefly(f"Look at it, then press Enter to cover it: {spelling.word}")
        await table.play_board(lambda: game().board, lambda board: _draw(board, ui))
        board = game().board
        word = board.answer if board.style else capitals(board.answer or "", board.language)
        if board.status != "answered":
            console.say("Solved!" if board.status == "solved" else f"The word was: {word}")
        if game().status == "over":
            break
        await table.link.send(Advance(board.id))


def _draw(board: BoardView, ui: Ui) -> list[str]:
    if board.spelling is None:
        return board_lines(board, ui, misses_line(board))
    if not board.cells:  # a test's
        return [f"Clue: {board.clue}"] if board.clue and board.status == "open" else []
    lines = board_lines(board, Ui.SIMPLE, f"Tries left: {board.left}")
    typed = (
        f"[{cell}]" if at in board.spelling.wrong else cell for at, cell in enumerate(board.spelling.typed)
    )
    near = f" {translated('en', f'spell.{board.near}')}" if board.near else ""
    return [f"Not quite: {''.join(typed)}.{near}", *lines] if board.spelling.typed else lines
