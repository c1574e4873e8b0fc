import pytest

from wordhall.games.board import Board
from wordhall.words.alphabet import alphabet_for
from wordhall.words.wordlist import Entry
from wordhall_protocol.boards import Guess, Solve
from wordhall_protocol.errors import NotNow, Refusal


def board_of(word, language="en", *, strict=False, exact=False, clue=None):
    return Board.deal("1", "list", alphabet_for([word], language, exact), Entry(word, clue), 6, strict=strict)


def guess(board, letters):
    for letter in letters:
        board = board.play(Guess(letter))
    return board


def shown(board):
    return "".join(cell or "_" for cell in board.view().cells)


def test_marks_and_digits_show_from_the_start():
    assert shown(board_of("R2-D2's dog")) == "_2-_2'_ ___"


def test_a_right_letter_opens_every_place_and_costs_nothing():
    view = guess(board_of("banana"), "a").view()
    assert (view.cells, view.hits, view.left) == (("", "a", "", "a", "", "a"), (1, 3, 5), 6)


def test_a_wrong_letter_costs_one_miss():
    view = guess(board_of("banana"), "aZ").view()
    assert (view.guessed, view.missed, view.hits, view.left) == (("a", "z"), ("z",), (), 5)


def test_opening_every_letter_solves_the_board():
    assert guess(board_of("T-shirt"), "tshir").status == "solved"


def test_the_last_miss_fails_the_board():
    board = guess(board_of("cat"), "bdefg")
    assert (board.status, guess(board, "h").status) == ("open", "failed")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("A", "already_guessed"),
        ("á", "already_guessed"),
        ("+", "not_a_letter"),
        ("12", "not_a_letter"),
        ("", "not_a_letter"),
        ("\u0301", "not_a_letter"),
        ("aa", "too_many_letters"),
        ("ж", "not_in_alphabet"),
    ],
)
def test_each_bad_guess_has_its_own_error(text, error):
    with pytest.raises(Refusal, check=lambda refusal: refusal.code == error):
        guess(board_of("cat"), ["a", text])


def test_a_refusal_never_echoes_control_characters():
    with pytest.raises(Refusal, match=r"^That is not a letter"):
        board_of("cat").play(Guess("\x1b"))


def test_a_wrong_solve_costs_a_miss_each_time():
    assert board_of("cat").play(Solve("dog")).play(Solve("dog")).left == 4


def test_a_solve_without_letters_is_refused():
    with pytest.raises(Refusal) as caught:
        board_of("R2-D2").play(Solve("2-2"))
    assert caught.value.code == "not_a_letter"


def test_a_move_for_another_board_is_refused():
    with pytest.raises(NotNow):
        board_of("cat").play(Guess("a", board="7"))


def test_strict_counts_right_letters_too_and_then_allows_one_solve():
    board = guess(board_of("hippopotamus", strict=True), "hipxyz")
    assert (board.left, board.status) == (0, "open")
    assert board.play(Solve("hippopotamus")).status == "solved"
    with pytest.raises(NotNow):
        board.play(Guess("o"))


def test_a_wrong_strict_solve_fails_the_board_at_any_time():
    assert board_of("cat", strict=True).play(Solve("dog")).status == "failed"


@pytest.mark.parametrize(
    ("language", "word", "move", "result", "after"),
    [
        ("en", "New York", Guess("N"), "hit", "N__ ____"),
        ("en", "T-shirt", Guess("t"), "hit", "T-____t"),
        ("en", "T-shirt", Solve("tshirt"), "hit", "T-shirt"),
        ("en", "R2-D2", Guess("d"), "hit", "_2-D2"),
        ("en", "R2-D2", Guess("2"), "not_a_letter", "_2-_2"),
        ("en", "R2-D2", Solve("rd"), "miss", "_2-_2"),
        ("en", "tiger", Guess("zb"), "too_many_letters", "_____"),
        ("en", "tiger", Guess(" G "), "hit", "__g__"),
        ("en", "tiger", Guess("ж"), "not_in_alphabet", "_____"),
        ("en", "tiger", Solve("timer"), "miss", "_____"),
        ("en", "o'clock", Solve("O’Clock"), "hit", "o'clock"),
        ("en", "Hawaiʻi", Solve("hawaii"), "hit", "Hawaiʻi"),
        ("fr", "éléphant", Guess("e"), "hit", "é_é_____"),
        ("fr", "tête", Guess("e\u0301"), "hit", "_ê_e"),
        ("fr", "cœur", Guess("œ"), "hit", "_œ__"),
        ("fr", "cœur", Solve("coeur"), "hit", "cœur"),
        ("es", "añejo", Guess("n"), "miss", "_____"),
        ("es", "añejo", Guess("ñ"), "hit", "_ñ___"),
        ("es", "año", Solve("ano"), "miss", "___"),
        ("es", "camión", Guess("o"), "hit", "____ó_"),
        ("de", "Straße", Guess("ß"), "hit", "____ß_"),
        ("de", "Straße", Guess("ẞ"), "hit", "____ß_"),
        ("de", "Straße", Solve("STRASSE"), "hit", "Straße"),
        ("de", "Käse", Guess("a"), "miss", "____"),
        ("sv", "båt", Guess("a"), "miss", "___"),
        ("da", "bær", Guess("Æ"), "hit", "_æ_"),
        ("tr", "ılık", Guess("I"), "hit", "ı_ı_"),
        ("tr", "ılık", Guess("i"), "miss", "____"),
        ("tr", "İzmir", Guess("i"), "hit", "İ__i_"),
        ("tr", "kâğıt", Guess("a"), "hit", "_â___"),
        ("pl", "żółw", Guess("o"), "miss", "____"),
        ("cs", "kůň", Guess("Ů"), "hit", "_ů_"),
        ("ru", "попугай", Guess("и"), "miss", "_______"),
        ("ru", "ёжик", Guess("е"), "hit", "ё___"),
        ("uk", "їжак", Guess("і"), "miss", "____"),
        ("el", "σκύλος", Guess("Σ"), "hit", "σ____ς"),
        ("el", "σκύλος", Solve("ΣΚΥΛΟΣ"), "hit", "σκύλος"),
        ("he", "שלום", Guess("מ"), "hit", "___ם"),
    ],
)
def test_letters_compare_as_their_language_has_it(language, word, move, result, after):
    board = board_of(word, language)
    try:
        board = board.play(move)
        outcome = "hit" if board.left == 6 else "miss"
    except Refusal as refusal:
        outcome = refusal.code
    assert (outcome, shown(board)) == (result, after)


def test_exact_accents_make_each_accented_letter_its_own():
    board = board_of("élève", "fr", exact=True)
    assert shown(guess(board, "eÉ")) == "é___e"
    assert board.play(Solve("eleve")).status == "open"


@pytest.mark.parametrize(
    ("word", "clue", "blanked"),
    [
        ("cat", "Cats chase mice; a CAT purrs", "____s chase mice; a ____ purrs"),
        ("camión", "un camion grande", "un ____ grande"),
        ("T-shirt", "a t shirt or tshirt", "a ____ or ____"),
        ("Straße", "Die STRASSE ist lang", "Die ____ ist lang"),
        ("heart", "the art of love", "the art of love"),
        ("ox", "an ox in a box", "an ____ in a box"),
        ("ant", "An important insect that eats plants", "An important insect that eats plants"),
        ("ear", "You hear with your ears", "You hear with your ____s"),
        ("go", "He goes for good", "He ____es for good"),
        ("ñu", "el ñu tiene nuca", "el ____ tiene nuca"),
        ("berry", "a strawberry is one", "a straw____ is one"),
        ("猫", "黒猫です", "黒____です"),
        ("cat", "これはcatです", "これは____です"),
        ("كتاب", "هذا الكتاب", "هذا ال____"),
        ("el perro", "Mi perro ladra en el parque", "Mi ____ ladra en el parque"),
        ("el perro", "El perro ladra", "____ ladra"),
        ("to run", "I run fast to school", "I ____ fast to school"),
        ("to die", "Plants die, sad to say", "Plants ____, sad to say"),
        ("l'eau", "de l'air et une eau pure", "de l'air et une ____ pure"),
    ],
)
def test_a_clue_has_its_word_blanked(word, clue, blanked):
    assert board_of(word, clue=clue).view().clue == blanked
