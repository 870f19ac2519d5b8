import pytest

from assistant import ClausewiseError, Contract
from assistant.agent.clause_types import clause_types
from assistant.agent.planner.request import understand
from assistant.agent.wording import Wording
from assistant.core.progress import listening
from assistant.extraction.clauses import Clause

PASTED = "The worker must never join a competitor of the firm."


@pytest.mark.parametrize(
    ("question", "opening", "section"),
    [
        ("Summarise this", "It runs for 2 years", "2.1"),
        (
            "When does it end, and does it renew?",
            "It runs for 2 years (section 2.1).\nA renewal runs for 1 year (section 2.1).\n\n",
            "2.1",
        ),
        (
            "合同什么时候到期，会自动续期吗？",
            "合同期限为 2 年（第 2.1 条）。\n每次续期 1 年",
            "2.1",
        ),
        ("Can we get out early?", "At least one side can end it without cause", "2.2"),
        ("Is there a non-compete?", "Non-compete: found in section 4.1(a).", "4.1"),
        ("有竞业限制吗？", "竞业限制：见第 4.1(a) 条。", "4.1"),
        ("Can we approach their customers?", "Ban on soliciting customers: I am not sure", "4.1"),
        ("What does Affiliate mean?", "Affiliate is defined in section 1.1", "1.1"),
        ("What does Contract Year mean?", "Contract Year is defined in section 1.2", "1.2"),
        ("Affiliate是什么意思？", "Affiliate的定义见", "1.1"),
        ("Show me 2.2", "Here is section 2.2 (Exit)", "2.2"),
        (
            "What is the salary?",
            "The answer is most likely in section 3.1 (Salary), which names $184,000",
            "3.1",
        ),
        ("What are the risks?", "Under the us-ca library, the review found", "4.1"),
        ("Should I sign?", "Whether to go ahead is for you", "4.1"),
        ("Is the non-compete enforceable?", "Section 4.1(a) is probably unenforceable", "4.1"),
        ("Is section 3.1 legal?", "I found no conflict between section 3.1", "3.1"),
        ("Is it true that the salary is low?", "The contract appears to contradict", "3.1"),
        (
            "Find this: the employee shall not commit any unlawful act at work",
            "Those words are in section 3.2",
            "3.2",
        ),
        ("Find this: Employees are not to commit unlawful deeds at work.", "Those exact", "3.2"),
    ],
)
def test_the_answer_leads_and_the_quote_follows(ask, question, opening, section):
    answer = ask(question)
    assert answer.text.startswith(opening)
    assert answer.quotes[0].section == section
    assert " ".join(answer.quotes[0].text.split()) in answer.text


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("Are expenses reimbursed?", "I found nothing on this"),
        ("Is there a source code escrow?", "I found no such clause anywhere"),
        ("What does Force Majeure mean in this agreement?", "no definition of Force Majeure"),
        ("Show me 8.2", "I can't find 8.2"),
        ("Is arbitration enforceable?", "I found nothing on this"),
        ("Is that enforceable?", "Which clause do you mean?"),
        ("Tell me more", "Which clause do you mean?"),
        ("可以转租吗？", "未找到相关内容"),
        ("Hello", "Ask me about this contract"),
    ],
)
def test_with_nothing_found_nothing_is_quoted(ask, question, words):
    answer = ask(question)
    assert words in answer.text
    assert answer.quotes == answer.provisions == []


def test_a_list_item_is_quoted_with_its_lead_in_section_and_page(ask):
    assert ask("Is there a non-compete?").text.endswith(
        "“After the employment ends, the Employee shall not: (a) work for a competitor of the "
        "Company; or (b) solicit any customer of the Company.” [section 4.1, page 2]"
    )


def test_that_means_what_was_last_quoted(ask):
    restraint, salary = ask("Is there a non-compete?"), ask("What is the salary?")
    answer = ask("Is that enforceable?", [salary, restraint])
    assert "under Cal. Bus. & Prof. Code § 16600(a)." in answer.text
    assert [provision.number for provision in answer.provisions] == ["16600"]
    assert "No case law." in answer.notices
    assert ask("Is that enforceable?", [restraint, salary]).provisions == []
    assert ask("Tell me more", [salary]).quotes[0].section == "3"


def test_history_from_another_contract_is_not_quoted(ask):
    other = Contract.from_text("1. Rent. The Tenant shall pay the rent monthly.")
    assert ask("Is that legal?", [ask("What is the salary?")], about=other).quotes == []


def test_a_pasted_clause_is_judged_but_never_quoted_as_the_contract(ask):
    found = ask(f"Find a clause like this: {PASTED}")
    for answer in (ask(f"Is that legal? {PASTED}"), ask("Is that legal?", [found])):
        assert answer.text.startswith("The clause you gave is probably unenforceable")
        assert answer.quotes == []
        assert [step.tool for step in answer.steps] == ["recommend_provisions", "detect_conflict"]


def test_not_checked_is_not_told_as_no_conflict(ask, abilities):
    abilities.law = []
    for question in ("What are the risks?", "Is section 4.1 legal?"):
        assert ask(question).text.startswith("I have not checked this against any law")


@pytest.mark.parametrize(
    ("question", "section", "words"),
    [
        ("what does Section 4.1(b) say", "Section 4.1(b)", ""),
        ("第十二条写了什么？", "第十二条", ""),
        ("Show me Schedule 2", "Schedule 2", ""),
        ("Is the interest rate 2.1%?", None, ""),
        ("Is the rent $3.1 million?", None, ""),
        ("Does Cal. Civ. Code § 1671 matter to the rent?", None, ""),
        ("I started work for them in the spring of last year. When is payment due?", None, ""),
        ("Can we get out early? We are unhappy with the performance of the supplier.", None, ""),
        ("Quick question: what is the notice period for terminating the agreement", None, ""),
        ("Tell me what happens if we pay an invoice late" + ", and then later still" * 4, None, ""),
        ("如果我下个月因为工作调动需要提前搬走，押金能不能退，需要提前多少天通知房东", None, ""),
        (f'Is "{PASTED}" legal?', None, PASTED),
        (f"{PASTED} Is this clause valid?", None, PASTED),
        (f"Check this clause:\n\n7.1 {PASTED}", None, f"7.1 {PASTED}"),
        (" ".join([PASTED] * 3), None, " ".join([PASTED] * 3)),
    ],
)
def test_sections_and_pasted_clauses_are_told_apart(contract, router, question, section, words):
    request = understand(question, contract, router, [], Wording("en"))
    assert (request.section, request.words) == (section, words)


@pytest.mark.parametrize(
    ("question", "count"),
    [
        ("What is the salary, and how is the rent paid?", 2),
        ("What is the salary? Are pets allowed?", 2),
        ("How much do we pay, and when?", 1),
        ("Must they keep it secret? For how long?", 1),
        ("Can we get out early? We are unhappy with the supplier.", 1),
        ("What if the goods are late and are not what we ordered?", 1),
    ],
)
def test_only_whole_questions_are_searched_apart(contract, router, question, count):
    assert len(understand(question, contract, router, [], Wording("en")).topics) == count


def test_a_subject_keeps_its_own_law(contract, router):
    request = understand("Is the governing law clause valid?", contract, router, [], Wording("en"))
    assert [topic.question for topic in request.topics] == ["the governing law clause"]


def test_a_type_that_is_not_looked_for_is_searched(ask):
    lease = Contract.from_text(
        "房屋租赁合同\n\n第一条 合同期限是三年。\n\n第二条 乙方应当按月支付租金。"
    )
    answer = ask("合同期限是多久？", about=lease)
    assert answer.text.startswith("答案最可能在")
    assert "通读全文" not in ask("有源代码托管吗？", about=lease).text
    assert answer.quotes[0].section == "第一条"


def test_the_contracts_own_clause_comes_before_an_annexed_one(ask, abilities, contract):
    annexed = Contract.from_text(
        f"{contract.text}\n4.3 Courts. Ohio law governs.\n\nEXHIBIT A\n\nUtah law governs.\n"
    )
    abilities.extract_clauses = lambda *_: [
        Clause(type="Governing Law", confidence=chance, quote=annexed.quote(at, at + 17))
        for at, chance in ((annexed.text.index("Utah"), 0.9), (annexed.text.index("Ohio"), 0.7))
    ]
    assert "Ohio" in ask("What is the governing law?", about=annexed).quotes[0].text


def test_an_item_is_not_listed_beside_its_own_section(contract):
    starts = map(contract.text.index, ("After the", "work for", "The salary"))
    quotes = [contract.quote(start, start + 5) for start in starts]
    assert Wording("en").sections(quotes) == "section 4.1, section 3.1"


def test_a_long_section_is_cut_and_says_so(ask):
    long = Contract.from_text("1. Work\n\n" + "The Seller shall pack it. " * 400 + "\n\n2. End\n")
    assert "It goes on for another" in ask("Show me section 1", about=long).text


def test_steps_are_reported_as_they_happen(ask):
    heard = []
    with listening(lambda description, done, total: heard.append(description)):
        answer = ask("Is there a non-compete?")
    assert heard == ["Searching the contract", "Finding clauses by type"]
    assert heard == [step.description for step in answer.steps]


def test_the_named_law_reaches_the_review(ask, abilities):
    ask("What are the risks?", law=("cn",))
    assert abilities.reviews == [("cn",)]


def test_a_failed_tool_is_an_error_and_not_silence(ask, abilities):
    def fail(*args):
        raise ClausewiseError("the model is missing")

    abilities.find_similar = fail
    with pytest.raises(ClausewiseError, match="the model is missing"):
        ask("What is the salary?")


@pytest.mark.parametrize(
    ("question", "options", "message"),
    [
        ("a" * 4001, {}, "over 4,000 characters"),
        ("Hello", {"llm_model": "m"}, "set both"),
    ],
    ids=["long", "half a server"],
)
def test_bad_input_is_refused(ask, question, options, message):
    with pytest.raises(ClausewiseError, match=message):
        ask(question, **options)


@pytest.mark.parametrize("question", ["?", "。", "{0} {x}", "“", "Show me", "Define", "🙂"])
def test_an_odd_question_gets_an_answer(ask, question):
    assert ask(question).text


def test_every_clause_type_is_described():
    types = clause_types()
    assert len(types) == 52
    assert all(set(entry.name) == {"en", "zh"} for entry in types.values())
    assert all(set(entry.beside) <= set(types) for entry in types.values())
