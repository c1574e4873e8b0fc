"""Registers as teachers have them."""

import pytest

from wordhall.problems import Unreadable
from wordhall.spreadsheets.writing import as_xlsx
from wordhall.words.register import preview
from wordhall_protocol.classes import PreviewRegister

NAMES = ("José García", "Mia O'Neil", "Anne-Marie van Dijk")
SHEET = [["Class 3B, autumn"], ["No.", "Surname", "Forename", "DOB"], [1, "García", "José", "1/2/20"]]
SHEET += [[2, "O'Neil", "Mia", "3/4/20"], [3, "van Dijk", "Anne-Marie", "5/6/20"]]
REGISTERS = [
    "José García\r\n\r\n  Mia   O'Neil \r\nAnne-Marie van Dijk\r\n",
    "Class 3B register\n1. José García\n2) Mia O'Neil\n3 Anne-Marie van Dijk\n28",
    "Name\n• José García\n• Mia O'Neil\n• Anne-Marie van Dijk",
    "García, José\nO'Neil, Mia\nvan Dijk, Anne-Marie",
    "Surname, First name\nGarcía, José\nO'Neil, Mia\nvan Dijk, Anne-Marie",
    "José García\nO'Neil, Mia\nAnne-Marie van Dijk",
    "José García, Mia O'Neil, Anne-Marie van Dijk",
    'Student,Email\n"García, José",j@x.test\n"O\'Neil, Mia",m@x.test\n"van Dijk, Anne-Marie",a@x.test',
    "Name;Vorname;Geschlecht\nGarcía;José;m\nO'Neil;Mia;w\nvan Dijk;Anne-Marie;w",
    "Nom\tPrénom\nGarcía\tJosé\nO'Neil\tMia\nvan Dijk\tAnne-Marie",
    "Apellidos;Nombre\nGarcía;José\nO'Neil;Mia\nvan Dijk;Anne-Marie",
    "101\tJosé\tGarcía\tM\n102\tMia\tO'Neil\tF\n103\tAnne-Marie\tvan Dijk\tF",
    "José García\t3B\nMia O'Neil\t3B\nAnne-Marie van Dijk\t3B",
    "José García,j@x.example\nMia O'Neil,m@x.example\nAnne-Marie van Dijk,a@x.example",
]


@pytest.mark.parametrize("text", REGISTERS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_register_gives_its_names_in_its_order(text, encoding):
    assert preview(PreviewRegister(text.encode(encoding))).names == NAMES


def test_a_workbooks_columns_are_found_and_can_be_chosen():
    data = as_xlsx({"Register": SHEET})
    read = preview(PreviewRegister(data))
    assert (read.names, read.skipped, read.columns[1:3]) == (
        NAMES,
        ("Class 3B, autumn",),
        ("Surname", "Forename"),
    )
    assert preview(PreviewRegister(data, first_column=3)).names == ("José", "Mia", "Anne-Marie")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        (b"12\n13", "begins “12”"),
        (b"Name\n", "No names"),
        (b"Ana\n" * 201, "would make 201"),
        (b"Ana\n" * 9000, "far more rows"),
        (b"a" * (2**20 + 1), "up to 1 MiB"),
        (b"%PDF-1.7", "PDF"),
    ],
    ids=lambda each: str(len(each)),
)
def test_an_odd_register_gets_a_sentence_that_names_the_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        preview(PreviewRegister(data))
