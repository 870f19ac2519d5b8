import re

import pytest

from assistant.extraction.party_quotes import introduce_parties
from assistant.extraction.reading import Phrase


def quotes(marked):
    """«These marks» are the model's, the earlier the surer. A line is a sentence."""
    text = re.sub("[«»]", "", marked)
    sentences = [line.span() for line in re.finditer(".+", text)]
    marks = [
        Phrase(3 - n / 10, m.start() - 2 * n, m.end() - 2 * n - 2, marked.count("\n", 0, m.start()))
        for n, m in enumerate(re.finditer("«.*?»", marked))
    ]
    return [text[quote.start : quote.end] for quote in introduce_parties(text, sentences, marks)]


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        (
            'Between «Ash, Inc.», a Utah company (the "«Buyer»"), and «Elm Ltd» (“Elm”).',
            ['Ash, Inc., a Utah company (the "Buyer")', "Elm Ltd (“Elm”)"],
        ),
        ('«Ash Ltd» (No. 41) of Leeds ("«Owner»").', ['Ash Ltd (No. 41) of Leeds ("Owner")']),
        ('Between «Ash Ltd» and «Elm Ltd» ("«Seller»").', ["Ash Ltd", 'Elm Ltd ("Seller")']),
        ('«Ash Ltd» makes crates (the "Goods").', ["Ash Ltd"]),
        ('«Ash Ltd» signs.\nThe lender ("«Bank»") pays.', ["Ash Ltd", "Bank"]),
        ('«Ash Ltd»\nBy «Ash Ltd» ("«Buyer»").\n«Buyer» pays.', ['Ash Ltd ("Buyer")']),
        (
            '«Ash Ltd», a unit of Elm Ltd ("Ash").\n«Elm Ltd» guarantees it.',
            ['Ash Ltd, a unit of Elm Ltd ("Ash")', "Elm Ltd"],
        ),
    ],
)
def test_a_party_is_quoted_once_with_its_short_name(marked, expected):
    assert quotes(marked) == expected
