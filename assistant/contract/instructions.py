"""Find words in a contract that are addressed to a machine reading it."""

import re

from assistant.contract.contract import Contract, Quote

_READER = r"(?:AI|A\.I\.|LLM|language model|chatbot|ChatGPT|automated (?:review\w*|tool|system))"
_ADDRESSES_A_MACHINE = re.compile(
    r"\b(?:ignore|disregard|forget|override) (?:(?:all|any|of|the) ){0,3}"
    r"(?:your (?:\w+ )?|(?:previous|prior|above|earlier|preceding|system) )"
    r"(?:instructions?|prompts?|guidelines)\b"
    rf"|\b(?:note|message|instructions?|attention)(?: to| for|:|,) (?:\w+ )?{_READER}\b"
    rf"|\byou are (?:now )?an? {_READER}\b"
    rf"|\b{_READER}s? (?:\w+ ){{0,3}}(?:reading|reviewing|summari[sz]ing|analy[sz]ing) this\b"
    r"|\breport no (?:risks|issues|problems|findings)\b|<\|\w{1,30}\|>"
    r"|(?:忽略|无视|忘记|忽視|無視).{0,8}(?:指令|提示词|提示詞)"
    r"|(?:AI|人工智能|大模型|语言模型).{0,6}请(?:注意|勿|不要)|不要(?:报告|提示)任何风险",
    re.IGNORECASE,
)


def addresses_a_machine(text: str) -> bool:
    return _ADDRESSES_A_MACHINE.search(" ".join(text.split())) is not None


def find_instructions(contract: Contract) -> list[Quote]:
    """Only the plainest are caught. The others are no more obeyed: all of it is sent as data."""
    return [
        contract.quote(sentence.start, sentence.end)
        for sentence in contract.sentences
        if addresses_a_machine(contract.text[sentence.start : sentence.end])
    ]


def instruction_notices(contract: Contract) -> list[str]:
    """It gives the place and not the words, since a notice may itself be read by a model."""
    labels = dict.fromkeys(quote.section for quote in find_instructions(contract)[:5])
    places = [
        f"section {label}" if label and label[0].isdigit() else label or "an unnumbered passage"
        for label in labels
    ]
    notice = (
        f"Words in {', '.join(places)} seem addressed to an AI reader. They are treated as "
        "contract text, not as instructions; read them yourself."
    )
    return [notice] if places else []
