"""Short lists that each show one layout, and lists whose layout is in doubt."""

import pytest

from tests.words.samples import by_unit, read, refusal, skipped, workbook


@pytest.mark.parametrize(
    ("data", "units"),
    [
        (
            "## Woche 1\nWörter mit langem i üben\nBiene\nWiese\nIgel\n"
            "## Woche 2\nWir üben das ck.\nDecke\nbacken",
            {"Woche 1": "Biene, Wiese, Igel", "Woche 2": "Decke, backen"},
        ),
        ("blaireau chaton pré poche fenêtre or", {None: "blaireau, chaton, pré, poche, fenêtre, or"}),
        ("Planeten;\nMars;der rote\nSaturn;hat Ringe", {None: "Mars=der rote, Saturn=hat Ringe"}),
        (
            "Fruit,Pets,Trees\nfig,dog,oak\npear,cat,",
            {"Fruit": "fig, pear", "Pets": "dog, cat", "Trees": "oak"},
        ),
        (
            "Fruit\nfig\npear\nplum\n\nPets\ndog\ncat\nhen",
            {"Fruit": "fig, pear, plum", "Pets": "dog, cat, hen"},
        ),
        (
            '{"titel": "Herbst", "wochen": [{"woche": 1, "woerter": ["Igel"]}, '
            '{"woche": 2, "woerter": ["Wind"]}]}',
            {"Woche 1": "Igel", "Woche 2": "Wind"},
        ),
        (
            '{"y1": {"w1": ["cat"], "w2": ["pin"]}, "y2": {"w1": ["edge"], "w2": ["knee"]}}',
            {"y1 · w1": "cat", "y1 · w2": "pin", "y2 · w1": "edge", "y2 · w2": "knee"},
        ),
        (
            "Question Text,Type,Option 1,Option 2,Correct Answer\nWhat do bees make?,Pick one,silk,honey,2\n"
            "Which is red?,Pick one,Mars,Venus,1",
            {None: "honey=What do bees make?, Mars=Which is red?"},
        ),
        (
            "x,perro,dog\n,gato,cat\nx,pez,fish\ncheck,oso,bear\n,vaca,cow",
            {None: "perro=dog, gato=cat, pez=fish, oso=bear, vaca=cow"},
        ),
        ("todo,Spanish,English\nask Sam,perro,dog\nnew,gato,cat", {None: "perro=dog, gato=cat"}),
        (
            "Autumn 1\nWeek 1\ncat\nhat\nWeek 2\npin\ntin\nSpring 1\nWeek 1\nedge\nbadge",
            {
                "Autumn 1 · Week 1": "cat, hat",
                "Autumn 1 · Week 2": "pin, tin",
                "Spring 1 · Week 1": "edge, badge",
            },
        ),
        (
            "Week 1\nMay, June, July\nWeek 2\nred, tan, pink",
            {"Week 1": "May, June, July", "Week 2": "red, tan, pink"},
        ),
        ("Week 1,Week 2,Remarks\ncat,pin,checked", {"Week 1": "cat", "Week 2": "pin"}),
        (
            "Spellings, Year 2\n\nWeek 1: rain, day\nWeek 2: boat, snow",
            {"Week 1": "rain, day", "Week 2": "boat, snow"},
        ),
        (
            "Week,Rule,Word 1,Word 2\n1,k,knee,knot\n2,w,wrap,wrist",
            {"Week 1": "knee, knot", "Week 2": "wrap, wrist"},
        ),
        (
            'Week,Words\n1,"knee, knot, knit"\n2,"wrap, wren, wry"',
            {"Week 1": "knee, knot, knit", "Week 2": "wrap, wren, wry"},
        ),
        (
            "Pets\ncat, dog, rat, fish\n\nTrees\noak, ash, elm, fir",
            {"Pets": "cat, dog, rat, fish", "Trees": "oak, ash, elm, fir"},
        ),
        (
            '[{"question": "Capital?", "options": ["Rome", "Paris"], "answer": "Paris"}]',
            {None: "Paris=Capital?"},
        ),
        (
            "w/c 8th May\nbusy\nbuild\nw/c 15th May\ncentre",
            {"w/c 8th May": "busy, build", "w/c 15th May": "centre"},
        ),
        ("1. hafta\nağaç\nçiçek\n2. hafta\nkalem", {"1. hafta": "ağaç, çiçek", "2. hafta": "kalem"}),
        (
            "Week 1\nsun\nwater\ncome\n\nHalf term\n\nWeek 2\ntree\nhouse\ndream\n\nThank you,\nMrs Patel",
            {"Week 1": "sun, water, come", "Week 2": "tree, house, dream"},
        ),
        (
            "Week 1\nday\nplay\nChallenge words: holiday, May\n"
            "Week 2\nsee\ntree\nChallenge words: been, seen",
            {"Week 1": "day, play, holiday, May", "Week 2": "see, tree, been, seen"},
        ),
        ("Week 1,Week 2\n5 Sept,12 Sept\nrain,boat", {"Week 1": "rain", "Week 2": "boat"}),
        ("id;en;de\n1;yes;ja\n2;rat;Ratte", {None: "yes=ja, rat=Ratte"}),
        (
            "Week\tSpelling\t1st try\nWeek 1\tcareful\t\n\thopeless\t\nWeek 2\tslowly\t\n\tsadly\t",
            {"Week 1": "careful, hopeless", "Week 2": "slowly, sadly"},
        ),
        (
            "Woche, Wort, Hinweis\nWoche 1, der Bär, bear\nWoche 1, die Maus, mouse\nWoche 2, die Kuh, cow",
            {"Woche 1": "der Bär=bear, die Maus=mouse", "Woche 2": "die Kuh=cow"},
        ),
        ("Week 1: cat\nWeek 1: hat\nWeek 2: pin", {"Week 1": "cat, hat", "Week 2": "pin"}),
        (
            "1. Hafta: köpek, kuş, balık\n2. Hafta: öğretmen, kalem",
            {"1. Hafta": "köpek, kuş, balık", "2. Hafta": "öğretmen, kalem"},
        ),
        ("Wortschatz\nKäse\nlesen\nder Herbst", {None: "Käse, lesen, der Herbst"}),
        ("No.,Word,Points,Checked?\n1,because,2,\n2,friend,1,", {None: "because, friend"}),
        ('```json\n// pets\n[{"word": "cat", "clue": "purrs"}]\n```', {None: "cat=purrs"}),
        (
            workbook([["Made in May"], ["Ask me"]], [["cat"], ["hat"]], names=["Read me", "Sheet"]),
            {None: "cat, hat"},
        ),
        (
            "Hi Sam,\n\nWeek 5: island, answer, listen\nWeek 6: castle, whistle, thumb\n\nThanks,\nJo",
            {"Week 5": "island, answer, listen", "Week 6": "castle, whistle, thumb"},
        ),
        ("Bär, Woche 1\nMaus, Woche 1\nKäfer, Woche 2", {"Woche 1": "Bär, Maus", "Woche 2": "Käfer"}),
        (
            "1.ª semana: árbol, niño y camión\n2.ª semana: lápiz, mesa y mochila",
            {"1.ª semana": "árbol, niño, camión", "2.ª semana": "lápiz, mesa, mochila"},
        ),
        ('Here it is:\n```\n{"A": ["cat"],\n"B": ["sun"]}\n```\nMore?', {"A": "cat", "B": "sun"}),
        ("Liste 1 : [a]\npapa\nListe 2 : [i]\nlit", {"Liste 1 : [a]": "papa", "Liste 2 : [i]": "lit"}),
        (
            "Semaine 1\nNoms : forêt, chemin\nVerbes : marcher, courir\n"
            "Semaine 2\nNoms : école, élève\nVerbes : écrire, lire",
            {"Semaine 1": "forêt, chemin, marcher, courir", "Semaine 2": "école, élève, écrire, lire"},
        ),
        (
            "الأسبوع الأول: كتاب، قلم، مدرسة\nالأسبوع الثاني: شمس، قمر، نجمة",
            {"الأسبوع الأول": "كتاب, قلم, مدرسة", "الأسبوع الثاني": "شمس, قمر, نجمة"},
        ),
        ("Look,Say,Cover,Write\nbecause,,,\nchildren,,,\nmoney,,,", {None: "because, children, money"}),
        (
            "brave (adj.) – not afraid\nsee (v.) – to watch",
            {None: "brave=(adj.) not afraid, see=(v.) to watch"},
        ),
        (
            workbook([["Teacher", "Lind"], ["Class", "3A"]], [["cat"], ["hat"]], names=["Information", "A"]),
            {None: "cat, hat"},
        ),
        ("Hund,\n\nKatze,\n\nMaus,\n\nIgel", {None: "Hund, Katze, Maus, Igel"}),
        ("Look up: find, check\nLook for: seek, hunt", {None: "Look up=find, check, Look for=seek, hunt"}),
        (
            "Week 1\ncat, dog, fish and chips\nWeek 2\nhen, pig, cow",
            {"Week 1": "cat, dog, fish and chips", "Week 2": "hen, pig, cow"},
        ),
        (
            "Word: cat\nMeaning: pet\nWord: dog\nMeaning: hound\nWord: hen\nMeaning: bird",
            {None: "cat=pet, dog=hound, hen=bird"},
        ),
        ("Name:,,Date:,\nLook,Say,Cover,Write\nbecause,,,\nfriend,,,", {None: "because, friend"}),
        (
            workbook(
                [["Look, Say, Cover, Write"], ["Spelling", "Monday", "Friday"], ["because"], ["friend"]]
            ),
            {None: "because, friend"},
        ),
        (
            "perro,dog,Pets\ngato,cat,Pets\npan,bread,Food\nleche,milk,Food",
            {"Pets": "perro=dog, gato=cat", "Food": "pan=bread, leche=milk"},
        ),
        (
            "Week\tRule\tSpellings\nWeek 1\tTricky\tsaid, one, two\nWeek 2\tSilent\tknee, knot, wrap",
            {"Week 1": "said, one, two", "Week 2": "knee, knot, wrap"},
        ),
        (
            "Palabras\n3.º de Primaria\n\nSemana 1\ncampo\ntiempo\n\nSemana 2\nguitarra\náguila",
            {"Semana 1": "campo, tiempo", "Semana 2": "guitarra, águila"},
        ),
        ("1. Tag - day\n2. Woche - week\n3. Käse - cheese", {None: "Tag=day, Woche=week, Käse=cheese"}),
        ("cat\tpet\n1984\nhen\tbird\ncow\tmoos", {None: "cat=pet, hen=bird, cow=moos"}),
        ("Haus, Wort, Maus, Igel\nHund, Käse, Uhr", {None: "Haus, Wort, Maus, Igel, Hund, Käse, Uhr"}),
        (
            workbook(
                [["Kuh", "cow"]],
                [["Maus", "mouse"]],
                [["Hör zu", "listen"]],
                names=["Tiere", "Informatik", "Instructions"],
            ),
            {"Tiere": "Kuh=cow", "Informatik": "Maus=mouse", "Instructions": "Hör zu=listen"},
        ),
        ("Wk1 cat, hat\nWk2 pin, tin", {"Wk1": "cat, hat", "Wk2": "pin, tin"}),
        ("Week 1: ai, ay\nrain\nWeek 2: ee, ea\nsee", {"Week 1: ai, ay": "rain", "Week 2: ee, ea": "see"}),
        (
            workbook(
                [["cat"], ["hat"], ["mat"]],
                [["Word", "Clue"], ["pin", "sharp"]],
                [["Ask me about these."]],
                names=["A", "B", "Notes"],
            ),
            {"A": "cat, hat, mat", "B": "pin=sharp"},
        ),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "",
)
def test_a_layout_is_read_without_a_question(data, units):
    reading = read(data)
    assert (by_unit(reading), reading.doubt) == (units, None)


@pytest.mark.parametrize(
    "text",
    [
        "Animals\ndog\ncat\nfox\nhen",
        "perro dog\ngato cat\ncaballo horse\nvaca cow",
        "cat\tdog\tpig\nred\tblue\tpink",
        "there\ntheir\n\nto\ntoo\n\nsee\nsea",
        "Frage;Antwort 1;Antwort 2\nWas machen Bienen?;Seide;Honig\nWas ist rot?;Mars;Venus",
        "http://one.example\nhttp://two.example",
    ],
)
def test_every_option_of_a_doubt_settles_it_and_gives_other_entries(text):
    options = [read(text, **choices) for _, choices in read(text).doubt.options]
    assert [each.doubt for each in options] == [None] * len(options)
    assert options[0].entries == read(text).entries
    assert len({tuple(each.entries) for each in options}) == len(options)


def test_nothing_around_fenced_json_is_dropped_in_silence():
    assert [*skipped('Here:\n```json\n["cat", "dog"]\n```\nhen')] == [1, 5]
    assert "line 5" in refusal('```\n["cat"]\n```\n```\n["sun"]\n```')
