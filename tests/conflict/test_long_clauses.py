import random

from assistant.conflict.pieces import cuts_a_sentence, pieces

FILLER = "The parties shall meet each month. "


def test_no_word_is_lost_and_every_piece_fits():
    generator = random.Random(0)
    for _ in range(30):
        parts = generator.choices(["word ", "End. ", "合同", "。", "; ", "x" * 700], k=300)
        text = "".join(parts)
        assert "".join("".join(pieces(text)).split()) == "".join(text.split())
        assert max(len(piece.encode()) for piece in pieces(text)) <= 1300


def test_sentences_are_kept_whole_where_they_fit():
    assert all(piece.endswith("month.") for piece in pieces(FILLER * 100))
    assert not cuts_a_sentence(FILLER * 100)
    assert cuts_a_sentence("and so on " * 200)
