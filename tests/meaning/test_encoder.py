"""What the encoder promises to those who search or classify with it."""

import numpy as np
import pytest

from custom_components.hey_robot.meaning import DIMENSIONS, load_encoder, split_words

TOPICS = {
    "en": ["What does a dog eat?", "Who plays the piano?", "How cold is the snow?"],
    "de": ["Was frisst ein Hund?", "Wer spielt Klavier?", "Wie kalt ist der Schnee?"],
    "fr": ["Que mange un chien ?", "Qui joue du piano ?", "La neige est froide ?"],
    "es": ["¿Qué come un perro?", "¿Quién toca el piano?", "¿La nieve está fría?"],
    "nl": ["Wat eet een hond?", "Wie speelt piano?", "Hoe koud is de sneeuw?"],
    "it": ["Cosa mangia un cane?", "Chi suona il piano?", "La neve è fredda?"],
}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("What's Juliet’s name?", "whats juliets name"),
        ("Qu'est-ce que l'œuf d'Éric ?", "qu est ce que l oeuf d eric"),
        ("Qu'est-ce qui s'appelle…", "qu est ce qui s appelle"),
        ("GRÖẞE 1.5 auto's", "grosse 1.5 autos"),
        ("首都 ?!", ""),
    ],
)
def test_words_are_split_as_they_are_spoken(text, words):
    assert split_words(text) == words.split()


@pytest.mark.parametrize("language", TOPICS)
def test_every_language_shares_one_space(language):
    english = load_encoder("en").encode(["puppy food", "musician", "icy winter"])
    likeness = load_encoder(language).encode(TOPICS[language]) @ english.T
    assert likeness.argmax(axis=1).tolist() == [0, 1, 2]


def test_vectors_have_unit_length_unless_nothing_is_known():
    vectors = load_encoder("en").encode(["a cow", "", "首都", "zxqv" * 10_000])
    assert vectors.dtype == np.float32
    assert vectors.shape == (4, DIMENSIONS)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1, 0, 0, 0], abs=1e-5)


def test_an_unknown_word_is_read_by_its_pieces():
    encoder = load_encoder("de")
    assert "elefantenklavier" not in encoder
    word, *others = encoder.encode(["Elefantenklavier", "Elefant", "Klavier", "Regen"])
    elephant, piano, rain = others @ word
    assert min(elephant, piano) > 2 * rain
