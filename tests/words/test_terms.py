"""Whole lists as teachers type them. Each gives its words by unit, with `word=clue` where there is a clue."""

import pytest

from tests.words.samples import by_unit, read, workbook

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


@pytest.mark.parametrize("name", TERMS)
def test_a_teachers_list_is_read_without_a_question(name):
    data, units = TERMS[name]
    reading = read(data)
    assert (by_unit(reading), reading.doubt) == (units, None)
