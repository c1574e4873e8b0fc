import pytest

from wordhall.problems import Problem
from wordhall.words.files import load_list, load_lists


@pytest.fixture
def write(tmp_path):
    def write(name, text="dog\ncat"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


def problem(*paths):
    with pytest.raises(Problem) as caught:
        load_lists(paths)
    (sentence,) = str(caught.value).splitlines()
    return sentence


def test_a_files_name_gives_the_lists_id_title_and_language(write):
    words = load_list(write("mis_animales.es.txt", "ñu"))
    assert (words.id, words.title, words.alphabet.language) == ("mis_animales", "Mis animales", "es")


def test_a_title_in_the_file_comes_before_its_name(write):
    assert load_list(write("w3.csv", "Week 3\nWord,Clue\ndog,it barks")).title == "Week 3"


def test_lists_come_in_the_order_given_and_a_folders_by_name(write, tmp_path):
    for name in (
        "Birds.txt",
        "ants.txt",
        ".DS_Store",
        "~$ants.xlsx",
        "ants.txt~",
        "Thumbs.db",
        "a.aff",
        "old/x.txt",
    ):
        write(f"folder/{name}")
    assert [each.id for each in load_lists([write("zoo.txt"), tmp_path / "folder"])] == [
        "zoo",
        "ants",
        "Birds",
    ]


def test_each_reading_is_reported(write):
    path, seen = write("pets.txt", "dog\nDOG"), {}
    load_lists([path], on_read=seen.__setitem__)
    assert [line for line, _ in seen[path].skipped] == [2]


def test_a_missing_file_is_named(tmp_path):
    assert "no word file" in (sentence := problem(tmp_path / "no\nwhere.txt"))
    assert "no?where.txt" in sentence


def test_a_file_that_cannot_be_opened_is_named(write):
    assert "pets.txt/x can't be read: not a directory" in problem(write("pets.txt") / "x")


def test_an_empty_file_is_named(write):
    assert "empty.txt: This list holds no words" in problem(write("empty.txt", ""))


def test_an_empty_folder_is_named(tmp_path):
    assert f"{tmp_path} holds no word files" in problem(tmp_path)


def test_a_file_over_50_mb_is_named(write):
    with (path := write("huge.txt")).open("r+b") as file:
        file.truncate(50 * 2**20 + 1)
    assert "huge.txt: This list is larger than 50 MB" in problem(path)


def test_two_files_with_one_id_are_both_named(write):
    first, second = write("pets.txt"), write("pets.es.csv")
    assert f"{first} and {second}" in problem(first, second)
