"""Every skill works in every language."""

import pytest

from benchmarks.pocket import percent_won, read_cases
from custom_components.hey_robot.meaning import split_words
from custom_components.hey_robot.pocket import POCKET_LANGUAGES, load_pocket_robot
from custom_components.hey_robot.pocket.files import read_lines, split_line
from custom_components.hey_robot.pocket.wording import Wording

# A question, then what the answer must hold.
EXAMPLES = {
    "de": """
        Was ist sieben mal acht? | Sieben mal acht ist sechsundfünfzig.
        Hey Roboter, äh, wie viel ist 1,5 + 1.000? | 1.001,5
        Was ist dreihundertzwölf geteilt durch drei? | einhundertvier
        Was ist die Hälfte von hundert? | fünfzig
        Was ist die Wurzel aus 81? | neun
        Wie viele Minuten hat eine Stunde? | Eine Stunde, das macht sechzig Minuten.
        Wie viele Minuten hat eine halbe Stunde? | dreißig
        Welcher Tag kommt nach Montag? | Nach Montag kommt Dienstag.
        Wie heißt der dritte Monat? | März
        Wie heißt der letzte Tag des Jahres? | Silvester
        Was ist das Gegenteil von groß? | klein
        Morgenstund hat was im Mund? | Gold
        Was ist ein Dackel? | Hund
        Welches Tier hat einen Rüssel? | Elefant
        was ist ein elefannt | Rüssel
        Kopf oder Zahl? | Kopf.
    """,
    "fr": """
        Combien font sept fois huit ? | Sept fois huit égale cinquante-six.
        Un plus un ? | deux
        Combien font quatre-vingt-dix-sept moins vingt et un ? | soixante-seize
        C'est quoi la moitié de deux cents ? | égale cent.
        Combien de minutes y a-t-il dans une heure ? | cela fait soixante minutes.
        Quel jour vient après lundi ? | Après lundi vient mardi.
        Quel mois vient après mars ? | avril
        Quelle planète vient après Mars ? | Jupiter
        Quel est le contraire de grand ? | petit
        Complète le proverbe : l'habit ne fait pas | moine
        Qu'est-ce qu'un caniche ? | chien
        Qu'est-ce que c'est qu'un caniche ? | chien
        Dis-moi, quel animal a une trompe ? | éléphant
        Pile ou face ? | C'est face.
    """,
    "es": """
        ¿Cuánto es siete por ocho? | Siete por ocho es cincuenta y seis.
        ¿Cuánto es ciento veinte entre treinta? | cuatro
        ¿Cuánto son treinta y uno más dos? | treinta y tres
        ¿Cuál es el 10 por ciento de 50? | cinco.
        ¿Cuántos minutos tiene una hora? | sesenta minutos
        ¿Cuántos días hay en tres semanas? | 21 días
        ¿Qué día va después del lunes? | Tras el lunes viene el martes.
        ¿Cuál es el primer mes del año? | enero
        ¿Qué es lo contrario de grande? | pequeño
        Completa el refrán: perro ladrador, poco | mordedor
        ¿Qué es un caniche? | perro
        Oye, ¿qué animal tiene trompa? | elefante
        ¿Cara o cruz? | Ha salido cara.
    """,
    "nl": """
        Hoeveel is zeven keer acht? | Zeven keer acht is zesenvijftig.
        Wat is een plus een? | twee
        Wat is honderdtwintig gedeeld door drie? | veertig
        Hoeveel minuten zitten er in een uur? | Een uur is zestig minuten.
        Welke dag komt na maandag? | Na maandag komt dinsdag.
        Welke maand komt voor mei? | april
        Wat is het tegenovergestelde van groot? | klein
        Maak het spreekwoord af: oost west, thuis | best
        Wat is een poedel? | hond
        Welk dier heeft een slurf? | olifant
        Kop of munt? | Het is kop.
    """,
    "it": """
        Quanto fa sette per otto? | Sette per otto fa cinquantasei.
        Quanto fa centoventi diviso sei? | venti.
        Qual è il doppio di dieci? | venti
        Quanti minuti ci sono in un'ora? | sessanta minuti
        Quanti minuti ci sono in mezz'ora? | trenta minuti
        Che giorno viene dopo lunedì? | Dopo lunedì viene martedì.
        Qual è l'ultimo mese dell'anno? | dicembre
        Qual è il contrario di grande? | piccolo
        Completa il proverbio: chi dorme non piglia | pesci
        Che cos'è un bassotto? | cane
        Senti, quale animale ha la proboscide? | elefante
        Testa o croce? | È uscito testa.
    """,
}
COMMANDS = {
    "en": "Unlock the front door",
    "de": "Schalte das Licht in der Küche aus",
    "fr": "Ouvre la porte d'entrée",
    "es": "Apaga la luz de la cocina",
    "nl": "Doe de voordeur open",
    "it": "Accendi la luce in cucina",
}


@pytest.mark.parametrize(
    ("language", "example"),
    [
        (language, line.strip())
        for language, lines in EXAMPLES.items()
        for line in lines.strip().splitlines()
    ],
)
def test_examples(robots, language, example):
    question, expected = example.split(" | ")
    assert expected.casefold() in robots(language).answer(question).casefold()


@pytest.mark.parametrize("language", POCKET_LANGUAGES)
def test_commands_and_nonsense_get_a_shrug(robots, language):
    robot = robots(language)
    for text in (COMMANDS[language], "zxqvbn", "", "首都はどこですか"):
        assert robot.answer(text) == robot.shrug


@pytest.mark.parametrize("language", POCKET_LANGUAGES)
def test_all_small_talk_is_understood(robots, language):
    lines = map(split_line, read_lines(f"language/{language}/chat.txt"))
    replies = {prompt: reply for prompts, (reply,) in lines for prompt in prompts}
    assert {prompt: robots(language).answer(prompt) for prompt in replies} == replies


@pytest.mark.parametrize("language", POCKET_LANGUAGES)
def test_every_said_number_reads_back(language):
    numerals = Wording(language).numerals
    for number in [*range(1000), 2000, 2300, 20_000, 10**6, 5 * 10**6]:
        said = numerals.say(number)
        if not said[0].isdigit():
            assert numerals.with_digits(split_words(said)) == [str(number)], said


@pytest.mark.parametrize("language", POCKET_LANGUAGES)
def test_most_tuning_questions_win(language):
    cases = read_cases(language, "tuning*")[:160]
    assert percent_won(language, cases) >= (85 if language == "en" else 55)


def test_only_the_latest_language_is_kept():
    dutch = load_pocket_robot("nl")
    assert load_pocket_robot("nl") is dutch
    load_pocket_robot("it")
    assert load_pocket_robot("nl") is not dutch
