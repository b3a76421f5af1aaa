"""The names of kinds of things, which head a table's columns: "Country", "Animal"."""

from collections.abc import Sequence

from .headings import plain_name

_LANGUAGES = """english german french spanish dutch italian latin
    englisch deutsch franzosisch spanisch niederlandisch italienisch latein
    anglais allemand francais espagnol neerlandais italien ingles aleman frances espanol
    engels duits frans spaans nederlands italiaans inglese tedesco francese italiano"""
# Model-written, in lower case and without accents.
_BY_LANGUAGE = (
    """country capital city town state continent river place location flag currency
    animal breed species baby sound habitat plant flower fruit vegetable food dish drink
    ingredient colour color shape element symbol planet thing object person people
    character actor artist singer band song album film movie book title author genre
    sport team player job occupation tool brand event holiday year subject
    noun verb adjective singular plural opposite synonym answer name""",
    """land lander hauptstadt stadt bundesland kontinent fluss ort flagge wahrung tier
    rasse art laut lebensraum pflanze blume obst gemuse essen gericht getrank zutat
    farbe form element symbol planet ding gegenstand person figur schauspieler kunstler
    sanger lied film buch titel autor genre sport verein spieler beruf werkzeug marke
    jahr fach nomen verb adjektiv einzahl mehrzahl singular plural gegenteil name""",
    """pays capitale ville region continent fleuve lieu drapeau monnaie animal animaux
    race espece cri habitat plante fleur fruit legume aliment plat boisson ingredient
    couleur forme element symbole planete chose objet personne personnage acteur artiste
    chanteur chanson film livre titre auteur genre sport equipe joueur metier outil
    marque annee matiere nom verbe adjectif singulier pluriel contraire synonyme""",
    """pais capital ciudad provincia continente rio lugar bandera moneda animal raza
    especie sonido habitat planta flor fruta verdura comida plato bebida ingrediente
    color forma elemento simbolo planeta cosa objeto persona personaje actor artista
    cantante cancion pelicula libro titulo autor genero deporte equipo jugador profesion
    herramienta marca ano nombre verbo adjetivo singular plural contrario sinonimo""",
    """land hoofdstad stad provincie werelddeel rivier plaats vlag munt dier ras soort
    geluid leefgebied plant bloem fruit groente eten gerecht drank ingredient kleur vorm
    element symbool planeet ding voorwerp persoon personage acteur artiest zanger lied
    film boek titel schrijver auteur genre sport team speler beroep gereedschap merk
    jaar vak naam werkwoord enkelvoud meervoud tegenstelling synoniem""",
    """paese nazione stato capitale capoluogo citta regione continente fiume luogo
    bandiera moneta animale razza specie verso habitat pianta fiore frutta verdura cibo
    piatto bevanda ingrediente colore forma elemento simbolo pianeta cosa oggetto
    persona personaggio attore artista cantante canzone film libro titolo autore genere
    sport squadra giocatore mestiere marca anno nome verbo aggettivo plurale""",
)
_KINDS = [frozenset(f"{words} {_LANGUAGES}".split()) for words in _BY_LANGUAGE]
_PLURALS = (("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("e", ""), ("en", ""))


def count_kinds(cells: Sequence[str]) -> int:
    """Return how many different kinds the cells name, in any one language.

    So "animal, Tier" names one, and is rather a word with its translation.
    """
    names = list(map(_singulars, cells))
    return max(
        len({min(found) for name in names if (found := name & kinds)})
        for kinds in _KINDS
    )


def _singulars(cell: str) -> set[str]:
    return {
        word.removesuffix(ending) + singular
        for word in plain_name(cell).split()
        for ending, singular in _PLURALS
        if word.endswith(ending)
    }
