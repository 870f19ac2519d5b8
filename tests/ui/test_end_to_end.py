"""The page, in a real browser, in front of the real models."""

from pathlib import Path

from playwright.sync_api import expect

from assistant.contract.reading import read_contract
from assistant.ui.address import Address
from assistant.ui.server import serving

EXAMPLE = Path(__file__).parents[2] / "examples" / "employment-agreement.md"
LOADING_MODELS_MS = 900_000


def test_a_question_is_answered_with_a_quote_from_the_uploaded_contract(assistant, visit):
    with serving(assistant, Address(port=0)) as running:
        page = visit(running.url)
        page.set_input_files("input[type=file]", EXAMPLE)
        page.locator("#findings :is(.basis, .problem)").wait_for(
            state="attached", timeout=LOADING_MODELS_MS
        )
        assert page.locator(".problem").all_text_contents() == []

        page.get_by_placeholder("Ask about this contract").fill("Which law governs this agreement?")
        page.keyboard.press("Enter")
        page.locator("#chat :is(.answer, .problem)").wait_for(timeout=LOADING_MODELS_MS)
        assert page.locator(".problem").all_text_contents() == []

        quotes = [words.strip("“”") for words in page.locator(".quoted").all_text_contents()]
        text = " ".join(read_contract(EXAMPLE).text.split())
        assert any("laws of the State of California" in quote for quote in quotes)
        assert all(quote in text for quote in quotes)
        page.locator(".quoted", has_text="State of California").first.click()
        expect(page.locator(".paper p", has_text="6.3 Governing Law")).to_be_in_viewport()
