from tests.terminal.transcripts import assert_whole_dice_game, transcript


def test_dice_greets_explains_rolls_and_offers_another_game():
    text = transcript("dice", typed=["Sam", "", "3", "y", "1", "n"])
    assert text.startswith("What is your name? Sam\nHello, Sam! Welcome to Dice.\nThe rules: ")
    assert "Press Enter to begin. \nHow many turns (1 to 100)? 3\nRoll 1: " in text
    first, second = text.split("Play Again? y\n")
    assert_whole_dice_game(first, 3)
    assert_whole_dice_game(second, 1)


def test_a_given_name_is_not_asked_for():
    assert transcript("dice", "--name", " Ada ").startswith("Hello, Ada!")


def test_a_bad_name_is_asked_again(server):
    text = transcript("dice", "--server", server.url, typed=["", "x" * 25, "Sam"])
    assert "Error: A name can have at most 24 characters.\nWhat is your name? Sam\nHello, Sam!" in text
    assert text.count("Error: ") == 2


def test_a_bad_number_of_turns_is_asked_again():
    bad = ["", "0", "101", "-1", "two", "1.5", "²", "9" * 5000]
    text = transcript("dice", "--name", "Sam", typed=["", *bad, "2"])
    assert text.count("Error: Type a whole number from 1 to 100.\n") == len(bad)
    assert_whole_dice_game(text, 2)


def test_a_game_faster_than_the_rate_limit_is_played_to_its_end(server):
    text = transcript("dice", "--name", "Sam", "--server", server.url, typed=["", "100", "n"])
    assert_whole_dice_game(text, 100)
    assert "Your best mean: " in text


def test_dice_survives_a_restart_between_rolls(make_server, sit):
    server = make_server("--rate-limit", 1).start()  # too slow for the game to end before the kill
    sitting = sit("dice", "--name", "Sam", "--server", server.url)
    before = sitting.answer("\n100", "Roll   2")
    server.options += ["--rate-limit", "0"]
    server.restart()
    after = sitting.until("Play Again? ")
    assert "Connected again.\nRoll " in after
    assert_whole_dice_game(before + after, 100)
