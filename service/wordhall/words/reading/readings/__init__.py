"""The whole readings. Each is a module whose `ways` says how it would take a table, if it can."""

from wordhall.words.reading.readings import clue_beneath, columns, lines, many_words, quiz, unit_columns

READINGS = {
    "lines": lines.ways,
    "columns": columns.ways,
    "many-words": many_words.ways,
    "unit-columns": unit_columns.ways,
    "clue-beneath": clue_beneath.ways,
    "quiz": quiz.ways,
}
