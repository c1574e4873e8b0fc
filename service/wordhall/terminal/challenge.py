"""The daily or a challenge, as a dialogue: word after word to the result."""

from wordhall.terminal.drawing import Ui, board_lines, capitals, counted, misses_line
from wordhall.terminal.table import HOW_TO_HINT, HOW_TO_MOVE, HOW_TO_SPELL, HOW_TO_STOP, Table
from wordhall_protocol.boards import BoardView
from wordhall_protocol.challenges import (
    Advance,
    ChallengeDetails,
    ChallengeView,
    DailyView,
    GetChallenge,
    GetDaily,
    StartChallenge,
    StartDaily,
)


async def play_daily(table: Table, ui: Ui, language: str, *, local: bool) -> None:
    await table.sit_down()
    await table.link.send(StartDaily(language))
    day = table.link.game(DailyView).day
    whose = "drawn just now; --server plays the one that others do" if local else "the same for everyone"
    table.console.say(f"The daily for {day}: three words, {whose}.", HOW_TO_MOVE)
    await _play_words(table, ui, DailyView)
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
    await table.link.send(StartChallenge(code))
    words = counted(challenge.words, "word", "words")
    table.console.say(
        f"{challenge.title}, from {challenge.owner}: {words}, one attempt.",
        "If you stop, the same link and name on this computer go on where you left off.",
        HOW_TO_SPELL if challenge.style == "spell" else HOW_TO_MOVE,
        *[HOW_TO_HINT] * challenge.hints,
    )
    await _play_words(table, ui, ChallengeView)


async def _play_words(table: Table, ui: Ui, kind: type[ChallengeView] | type[DailyView]) -> None:
    console = table.console

    def game() -> ChallengeView | DailyView:
        return table.link.game(kind)

    if console.at_terminal:
        console.say(HOW_TO_STOP)
    while True:
        category = table.link.titles.get(game().board.list) if kind is DailyView else None
        console.say("", f"Word {game().index} of {game().words}{f': {category}' if category else ''}")
        if (spelling := game().board.spelling) and spelling.word:
            await console.show_briefly(f"Look at it, then press Enter to cover it: {spelling.word}")
        await table.play_board(lambda: game().board, lambda board: _draw(board, ui))
        board = game().board
        word = capitals(board.answer or "", board.language)
        console.say("Solved!" if board.status == "solved" else f"The word was: {word}")
        if game().status == "over":
            break
        await table.link.send(Advance(board.id))
    console.say("", f"Score: {game().score}")


def _draw(board: BoardView, ui: Ui) -> list[str]:
    if board.spelling is None:
        return board_lines(board, ui, misses_line(board))
    lines = board_lines(board, Ui.SIMPLE, f"Tries left: {board.left}")
    typed = (
        f"[{cell}]" if at in board.spelling.wrong else cell for at, cell in enumerate(board.spelling.typed)
    )
    near = {"accent": " Only an accent is wrong.", "article": " Only the article is wrong.", None: ""}[
        board.near
    ]
    return [f"Not quite: {''.join(typed)}.{near}", *lines] if board.spelling.typed else lines
