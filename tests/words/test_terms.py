"""Whole lists as teachers type them. Each gives its words by unit, with `word=clue` where there is a clue."""

import pytest

from tests.words.samples import read, workbook

TERMS = {
    "weeks with a date and a focus": (
        "Year 3 Spellings - Autumn 1\n\nWeek 1 (w/c 8th September)\nFocus: the ou sound\nyoung\n"
        "touch\ndouble\n\n"
        "Week 2 (w/c 15th September)\nFocus: the prefix mis-\nmislead\nmisspell\nmistake\n",
        {
            "Week 1 (w/c 8th September)": "young, touch, double",
            "Week 2 (w/c 15th September)": "mislead, misspell, mistake",
        },
    ),
    "a letter home": (
        "Dear parents,\nHere are this month's words. Please practise them for ten minutes a day.\n\n"
        "List 1: said, were, there, little\nList 2: one, when, out, what\n\n"
        "Thank you for your help!\nMrs Okafor\n",
        {"List 1": "said, were, there, little", "List 2": "one, when, out, what"},
    ),
    "Spanish themes in capitals": (
        "LA CASA\nla cocina - kitchen\nel baño - bathroom\nel salón - living room\n\n"
        "LA ROPA\nla falda - skirt\nel abrigo - coat\nlos zapatos - shoes\n",
        {
            "LA CASA": "la cocina=kitchen, el baño=bathroom, el salón=living room",
            "LA ROPA": "la falda=skirt, el abrigo=coat, los zapatos=shoes",
        },
    ),
    "French dictation with dashes between words": (
        "Mots à apprendre CE1\n\nDictée n°1 : un ami - une école - jouer - avec - demain\n"
        "Dictée n°2 : la forêt - un loup - courir - dans - toujours\n",
        {
            "Dictée n°1": "un ami, une école, jouer, avec, demain",
            "Dictée n°2": "la forêt, un loup, courir, dans, toujours",
        },
    ),
    "German weeks with the number first": (
        "Lernwörter Klasse 2\n\n1. Woche\ndie Schule, lesen, schreiben, das Heft\n\n"
        "2. Woche\nder Herbst, fallen, bunt, das Blatt\n",
        {
            "1. Woche": "die Schule, lesen, schreiben, das Heft",
            "2. Woche": "der Herbst, fallen, bunt, das Blatt",
        },
    ),
    "a column of week numbers": (
        "Week,Word,Sentence\n1,because,I ran because I was late.\n1,friend,My friend is kind.\n"
        "2,people,Many people came.\n2,school,We walk to school.\n",
        {
            "Week 1": "because=I ran because I was late., friend=My friend is kind.",
            "Week 2": "people=Many people came., school=We walk to school.",
        },
    ),
    "merged cells": (
        "Unidad;Español;Inglés\nSaludos;hola;hello\n;adiós;goodbye\nColores;rojo;red\n;verde;green\n",
        {"Saludos": "hola=hello, adiós=goodbye", "Colores": "rojo=red, verde=green"},
    ),
    "a week to a row": (
        "Week 1\tcat\that\tmat\tsat\nWeek 2\tpin\ttin\tbin\tfin\nWeek 3\tdog\tlog\tfog\n",
        {"Week 1": "cat, hat, mat, sat", "Week 2": "pin, tin, bin, fin", "Week 3": "dog, log, fog"},
    ),
    "Polish weeks": (
        "Tydzień 1\ngóra\nkról\nżółty\nTydzień 2\nrzeka\nmorze\ndrzewo\n",
        {"Tydzień 1": "góra, król, żółty", "Tydzień 2": "rzeka, morze, drzewo"},
    ),
    "weeks in words, and a revision week": (
        "Week One\n- night\n- light\n- fight\nWeek Two\n- boat\n- coat\n- goat\nRevision\n- night\n- boat\n",
        {"Week One": "night, light, fight", "Week Two": "boat, coat, goat", "Revision": "night, boat"},
    ),
    "numbered columns under weeks": (
        "Spring term,,\n,Week 1,Week 2\n1,station,measure\n2,fiction,treasure\n3,motion,pleasure\n"
        "4,nation,\n",
        {"Week 1": "station, fiction, motion, nation", "Week 2": "measure, treasure, pleasure"},
    ),
    "careless separators": (
        "Science words\n\nevaporate - turn into a gas\ncondense: turn into a liquid\n"
        "melt – turn from solid to liquid\n"
        "freeze = turn into a solid\ndissolve -mix into a liquid\n",
        {
            None: "evaporate=turn into a gas, condense=turn into a liquid, melt=turn from solid to liquid, "
            "freeze=turn into a solid, dissolve=mix into a liquid"
        },
    ),
    "challenge words within each week": (
        "Week 1\nWords: jump, jumped, jumping\nChallenge words: beautiful, because\n\n"
        "Week 2\nWords: hop, hopped, hopping\nChallenge words: parents, sugar\n",
        {
            "Week 1": "jump, jumped, jumping, beautiful, because",
            "Week 2": "hop, hopped, hopping, parents, sugar",
        },
    ),
    "Italian lessons parted by spaces": (
        "Lezione 1\ngatto cane topo cavallo mucca pecora\nLezione 2\n"
        "rosso verde giallo nero bianco azzurro\n",
        {
            "Lezione 1": "gatto, cane, topo, cavallo, mucca, pecora",
            "Lezione 2": "rosso, verde, giallo, nero, bianco, azzurro",
        },
    ),
    "English with Chinese meanings": (
        "Unit 1\napple 苹果\nice cream 冰淇淋\nmilk 牛奶\nUnit 2\nteacher 老师\ndesk 书桌\npencil 铅笔\n",
        {
            "Unit 1": "apple=苹果, ice cream=冰淇淋, milk=牛奶",
            "Unit 2": "teacher=老师, desk=书桌, pencil=铅笔",
        },
    ),
    "two columns for each week": (
        workbook(
            [
                ["Semaine 1", None, "Semaine 2", None],
                ["Français", "Anglais", "Français", "Anglais"],
                ["le pain", "bread", "la mer", "sea"],
                ["le lait", "milk", "la plage", "beach"],
            ]
        ),
        {"Semaine 1": "le pain=bread, le lait=milk", "Semaine 2": "la mer=sea, la plage=beach"},
    ),
    "a quiz with letters for its key": (
        "Pregunta;A;B;C;Correcta\n¿Qué animal ladra?;gato;perro;pez;B\n"
        "¿Qué fruta es amarilla?;plátano;fresa;uva;A\n"
        "¿Dónde vive el pez?;nido;cueva;mar;C\n",
        {None: "perro=¿Qué animal ladra?, plátano=¿Qué fruta es amarilla?, mar=¿Dónde vive el pez?"},
    ),
    "underlined topics": (
        "Weather\n-------\nrain\nsnow\nfog\n\nThe seaside\n-----------\nsand\ncrab\nwave\n",
        {"Weather": "rain, snow, fog", "The seaside": "sand, crab, wave"},
    ),
    "dates for headings": (
        "Spellings for Class 4\n\n9th January\naccident\nactual\naddress\n\n16th January\nanswer\n"
        "appear\narrive\n",
        {"9th January": "accident, actual, address", "16th January": "answer, appear, arrive"},
    ),
    "an e-mail": (
        "Subject: Spellings for Friday\n\nDear parents,\n\nHere are the words for this week.\n\n"
        "enough\nthrough\ncough\n\nThe test is on Friday morning.\n\nKind regards,\nThe Year 4 team\n",
        {None: "enough, through, cough"},
    ),
    "a German letter with a wrapped list": (
        "Liebe Eltern,\n\nbitte üben Sie mit Ihrem Kind die folgenden Wörter:\n\n"
        "Zahn, Uhr, Stuhl, fahren,\nFehler, zählen, nehmen\n\nViele Grüße\nIhr Klassenteam der 2b\n",
        {None: "Zahn, Uhr, Stuhl, fahren, Fehler, zählen, nehmen"},
    ),
    "a message with ticks": (
        "¡Hola, familias! 😊\nEstas son las palabras del jueves:\n\n"
        "✅ jirafa\n✅ reloj\n✅ pájaro\n\n¡Gracias!",
        {None: "jirafa, reloj, pájaro"},
    ),
    "a title and a note that have separators of their own": (
        "RIVERS - words for the display\n\nsource - where it begins\nmouth - where it ends\n"
        "meander: a big bend\ndelta - where it splits\n\nNote: laminate these before Monday.\n",
        {None: "source=where it begins, mouth=where it ends, meander=a big bend, delta=where it splits"},
    ),
    "a page of notes in Markdown": (
        "---\ntitle: Novel study\n---\n# Vocabulary\n\n## Chapter 1\n\n*Learn these before you read.*\n\n"
        "* **gloomy:** dark and sad\n* **trudge:** to walk heavily\n\n## Chapter 2\n\n"
        "* **attic:** a room under the roof\n\n---\n\nWould you like a quiz as well?\n",
        {
            "Chapter 1": "gloomy=dark and sad, trudge=to walk heavily",
            "Chapter 2": "attic=a room under the roof",
        },
    ),
    "a printed sheet with dots and a page number": (
        "Art room vocabulary\n\neasel ........ a stand\nkiln ......... an oven\nsketch ....... a drawing\n\n"
        "Page 1 of 1\n",
        {None: "easel=a stand, kiln=an oven, sketch=a drawing"},
    ),
    "lines to write on": (
        "Willow School\nYear 5 Homework\n\n1. precious   ______   ______\n2. cautious   ______   ______\n"
        "3. spacious   ______   ______\n\nParent signature: ________\n",
        {None: "precious, cautious, spacious"},
    ),
    "questions with their answers beneath": (
        "Friday Quiz\n\nQ: What is frozen water called?\nA: ice\n\nQ: Who writes a book?\nA: author\n\n"
        "Q: What comes from sheep?\nA: wool\n",
        {None: "ice=What is frozen water called?, author=Who writes a book?, wool=What comes from sheep?"},
    ),
    "labelled records": (
        "Word: curious\nDefinition: eager to learn\nExample: The curious cat left.\n\n"
        "Word: sturdy\nDefinition: strongly made\nExample: The stool is sturdy.\n",
        {None: "curious=eager to learn, sturdy=strongly made"},
    ),
    "a crossword's key": (
        "1. You boil water in this - KETTLE\n2. It keeps your food cold - FRIDGE\n"
        "3. Cakes bake in it - OVEN\n",
        {None: "KETTLE=You boil water in this, FRIDGE=It keeps your food cold, OVEN=Cakes bake in it"},
    ),
    "a header above a column of numbers": (
        "Číslo;Otázka;Odpověď\n1.;Jak se jmenuje hlavní město?;Praha\n2.;Která hora je nejvyšší?;Sněžka\n"
        "3.;Jaký je náš národní strom?;lípa\n",
        {
            None: "Praha=Jak se jmenuje hlavní město?, Sněžka=Která hora je nejvyšší?, "
            "lípa=Jaký je náš národní strom?"
        },
    ),
    "headings in a script without capitals": (
        "الوحدة الأولى\nكتاب\nقلم\nمدرسة\n\nالوحدة الثانية\nشمس\nقمر\nسماء\n",
        {"الوحدة الأولى": "كتاب, قلم, مدرسة", "الوحدة الثانية": "شمس, قمر, سماء"},
    ),
    "clues that tabs line up under a header": (
        "French\t\tEnglish\nla natation\t\tswimming\nle vélo\t\t\tcycling\nde temps en temps\tsometimes\n",
        {None: "la natation=swimming, le vélo=cycling, de temps en temps=sometimes"},
    ),
    "names and phrases among a week's words": (
        "Week 1\nLondon\nriver\nbridge\nNew Year\nWeek 2\na pinch of salt\nflour\nApollo 11\nwhisk\nTV\n",
        {
            "Week 1": "London, river, bridge, New Year",
            "Week 2": "a pinch of salt, flour, Apollo 11, whisk, TV",
        },
    ),
    "a sentence beneath each numbered word": (
        "Lesson 4\n1. brave\nThe brave girl climbed the wall.\n2. gentle\nBe gentle with the kitten.\n"
        "3. proud\nI am proud of my work.\n",
        {
            None: "brave=The brave girl climbed the wall., gentle=Be gentle with the kitten., "
            "proud=I am proud of my work."
        },
    ),
}


def by_unit(reading):
    units = {}
    for entry in reading.entries:
        units.setdefault(entry.unit, []).append(f"{entry.word}={entry.clue}" if entry.clue else entry.word)
    return {unit: ", ".join(words) for unit, words in units.items()}


@pytest.mark.parametrize("name", TERMS)
def test_a_teachers_list_is_read_without_a_question(name):
    data, units = TERMS[name]
    reading = read(data)
    assert (by_unit(reading), reading.doubt) == (units, None)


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
def test_the_same_kinds_in_other_forms(data, units):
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
