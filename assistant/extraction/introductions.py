"""Read the words that introduce a party: a preamble, a cover page's row or a definition."""

import re
from collections.abc import Iterator

from assistant.contract.characters import HAN, one_line
from assistant.contract.contract import Contract
from assistant.extraction.party import PRONOUNS, Party, pronoun, role_of, role_words

_OPENING_CHARS = 6000
_LONGEST_DESCRIPTION = 700

_CAPITALISED = (
    r"(?:(?:[A-Z]\.)+(?!\w)|(?:[DMJS]r|Mrs|Ms|St)\.|[A-ZÀ-Þ](?:[\w&'!+/-]|\.(?=\w))*"
    r"|[a-z]{1,2}[A-Z-][\w.-]+|\d+[A-Z]\w*|\d{6,7}(?= [A-Z]))"
)
_COMPANY_FORM = (
    r"(?i:inc|incorporated|llc|l\.l\.c|ltd|limited|corp|corporation|co|company|plc|gmbh|ag|s\.?a(?:\.s)?"
    r"|b\.?v|n\.?v|l\.?p|llp|n\.a|pty|pte|ab|oy|s\.p\.a)\b\.?"
)
_NAME = re.compile(
    rf"(?<![\w\"]){_CAPITALISED}(?:,? {_COMPANY_FORM}"
    rf"| \([A-Z][\w .]{{1,20}}\)(?=(?: [A-Z]\w+){{0,3}},? {_COMPANY_FORM})|, [A-Z]\w+(?= &)"
    rf"| (?:(?:of|for|the|de|&|/) ){{0,2}}(?!(?i:and)\b){_CAPITALISED}){{0,11}}"
)
_NAMING = re.compile(
    r"\((?P<inside>[^()]{1,200})\)"
    r"|(?i:herein\w*|referred to|called)[\w ,]{0,40}"
    r"(?P<quoted>\"[^\"]{1,40}\"(?: or (?:the )?\"[^\"]{1,40}\")?)"
)
_QUOTED = re.compile(r"\"\s?([^\"]{1,40}?)[,. ]*\"|(?<!\w)'([^']{1,40})'")
_UNQUOTED = re.compile(
    r"(?i:herein\w* )?(?i:(?:referred to as|called) )?(?i:the )?(\w[\w.&-]*(?: \w+)?)"
)
_SHARED = re.compile(
    r"\b(?:together(?! with its)|collectively(?! referred)|each\b(?! and)|jointly)", re.I
)
_OPENS_A_LIST = re.compile(r"\b(?:between|among|amongst|parties)\b|\binto by\b", re.IGNORECASE)
_ANOTHER = re.compile(
    r"(?:(?<=[,;.\n])|(?<=(?i:inc|llc|ltd|plc|llp))|(?<=(?i:limited))|(?<=(?i:gmbh)))"
    rf"\s*(?i:and)\b:?\s(?=\(\w\)|[_\[…]|{_CAPITALISED})"
)
_FILLER = re.compile(
    r"(?i:\s|[,:;.]|\(\w{1,3}\)|(?:the|and|on the \w+ hand|of the \w+ part)\b|\d\.)*"
)
NOT_A_PARTY = re.compile(
    r"(?i)(?:.* )?(?:agreement|contract|date|(?<!first )(?<!second )(?<!1st )(?<!2nd )part(?:y|ies)"
    r"|terms?|period|stock|shares|definitions|no|any|all|(?<!party )\w|information|purpose"
    r"|products?|services?|software|amendment|addendum|plan|act|site|transaction|nda|territory|affiliates?"
    r"|representatives?|section|this|it|they|each|either|neither|nothing|which|that|there|such"
    r"|notices?|payments?|fees?|whereas|dated|witnesseth|recitals|background"
    r"|board|applications?|statement|prc)"
)
_ANY_PARTY = re.compile(r"(?i)\b(?:a|one|each|either|other|the) party\b[^.]{0,80}$|\bother $")
_ROW = re.compile(
    r"(?:^|\t|  )[|* ]{0,4}([A-Za-z]+(?: [A-Za-z]+){0,2})(?: \((\w+)\))?\**(?::|\t| \|)[ \t*|]*"
    r"(?=([^\t\n|]{0,100}))",
    re.MULTILINE,
)
_VERB = re.compile(
    r" (?:hereby|agrees?|represents?|(?:shall|will|may|must)(?! (?:not )?(?:be|mean|include)\b))\b",
    re.IGNORECASE,
)
ORDINAL = "[甲乙丙丁]方"
_BLANK = re.compile(r"_{2}|…|\.{3}|[\[{]|\*")


def in_preamble(text: str, body: str) -> Iterator[Party]:
    """Acme, Inc., a Delaware corporation ("Customer"). `body` is `text` on one line."""
    opening = re.sub(r" *\n\s*", "\n", re.sub(r"[ \t]+", " ", text[: 3 * _OPENING_CHARS]))
    flat = opening.replace("\n", " ")
    # The few words before each verb, a line for each.
    subjects = "".join(
        {
            f" {body[max(0, verb.start() - 45) : verb.start()].lower()}\n"
            for verb in _VERB.finditer(body)
        }
    )
    start = found = 0
    for naming in _NAMING.finditer(flat):
        aliases = _aliases(naming["inside"] or naming["quoted"], subjects)
        if not aliases:
            start = naming.end() if '"' in naming[0] else start
            continue
        before = flat[start : naming.start()]
        opened = [word.end() for word in _OPENS_A_LIST.finditer(before)]
        is_early = naming.start() < _OPENING_CHARS
        is_first = bool(opened) and len(before) - opened[-1] < _LONGEST_DESCRIPTION
        is_next = bool(found) and _continues_a_list(before)
        if any(_acts(alias, subjects) for alias in aliases):
            is_party = is_next or (found < 2 and (is_early or is_first))
        else:
            is_party = (is_next and found < 2) or (is_first and is_early and not found)
        # "one party (the "Discloser")" names a hat that either may wear.
        is_hat = {role_of(alias) for alias in aliases} <= {"discloser", "recipient"}
        if is_party and not (is_hat and (found >= 2 or _ANY_PARTY.search(before))):
            is_next = is_next and not re.search(r"(?i)\bbetween\b", before)
            start += opened[-1] if is_first and not is_next else 0
            description = opening[start : naming.start()]
            # "between Acme Ltd and Bolt Inc. ("Bolt")" gives Acme no alias.
            if is_first and not is_next and (joint := _ANOTHER.search(description)):
                if name := _first_name(description[: joint.start()]):
                    yield Party(name=name)
                description = description[joint.end() :]
            is_listed = is_first or is_next
            name = (_first_name(description) if is_listed else None) or _last_name(description)
            is_role = any(pronoun(alias) or role_of(alias) for alias in aliases)
            # After two parties, a nameless "(the "Conversion")" is just a defined term.
            if (is_listed and found < 2) or name or is_role or _BLANK.search(description[-20:]):
                yield Party(name=name, aliases=aliases)
                found += 1
        start = naming.end()


def named_only(body: str) -> Iterator[Party]:
    """A preamble that gives no aliases: "between Acme Ltd and Bolt Inc."."""
    if opened := re.search(r"(?i)\bbetween\b", body[:_OPENING_CHARS]):
        words = body[opened.end() : opened.end() + 2 * _LONGEST_DESCRIPTION]
        joint = _ANOTHER.search(words) or re.search(r"(?i) and ", words)
        for description in (words[: joint.start()], words[joint.end() :]) if joint else ():
            if name := _first_name(description):
                yield Party(name=name)


def _continues_a_list(between: str) -> bool:
    """Whether the words since the last party lead on to another, and not into the recitals."""
    return (
        len(between) < _LONGEST_DESCRIPTION
        and not re.search(r"(?i)\bwhereas\b|\brecitals\b|\b(?:shall|will|agrees?)\b", between)
        and (
            not between.lstrip().startswith(".")
            and bool(re.search(r"(?i)\band\b|^\s*[,;]", between))
        )
    )


def _aliases(naming: str, subjects: str) -> tuple[str, ...]:
    own = _SHARED.split(naming)[0]
    aliases = [one_line(double or single) for double, single in _QUOTED.findall(own)]
    if not aliases and (bare := _UNQUOTED.fullmatch(naming.strip())):
        alias = bare[1].title() if role_of(bare[1]) and bare[1].islower() else bare[1]
        aliases = (
            [alias] if role_of(alias) or (alias[0].isupper() and _acts(alias, subjects)) else []
        )
    aliases = [pronoun(alias) or re.sub(r"^(?i:the) ", "", alias) for alias in aliases]
    return tuple(
        dict.fromkeys(
            alias
            for alias in aliases
            if alias in PRONOUNS
            or role_of(alias)
            or (re.search("[A-Z]", alias) and not NOT_A_PARTY.fullmatch(alias))
        )
    )


def _acts(alias: str, subjects: str) -> bool:
    return bool(alias in PRONOUNS or role_of(alias) or f" {alias.lower()}\n" in subjects)


def _first_name(description: str) -> str | None:
    """The name in "and Acme, Inc., a Delaware corporation with offices at ..."."""
    flat = description.replace("\n", " ")
    if re.search(r"\band [_\[…]", flat):
        return None
    filler = _FILLER.match(flat)
    start = filler.end() if filler else 0
    # What is left of the last party's description may come first.
    if not _NAME.match(flat, start) and not _BLANK.match(flat, start):
        joins = [m for m in re.finditer(r",? and:? (?:the )?", flat) if _NAME.match(flat, m.end())]
        start = joins[0].end() if joins else start
    if not (name := _NAME.match(flat, start)):
        return None
    rest = flat[name.end() + len(" and ") :]
    # "Centre for Research and Training" is one name.
    joint = flat[name.end() : name.end() + len(" and ")]
    more = joint.lower() == " and " and not _is_company(name[0]) and _NAME.match(rest)
    return _tidy_name(name[0] + joint + more[0] if more else name[0])


def _last_name(description: str) -> str | None:
    """Where no list says where to start: the last company on the line, or the nearest name."""
    line = description.rstrip().rpartition("\n")[2]
    names = list(_NAME.finditer(line))
    formal = [
        m for m in names if _is_company(m[0]) and not re.search(r"\ban? $", line[: m.start()])
    ]
    nearest = [m for m in names[-1:] if not line[m.end() :].strip(" ,")]
    # The nearest may be the end of an address.
    described = [m for m in names if re.match(", an? ", line[m.end() :])]
    best = formal or described[:1] or nearest
    return _tidy_name(best[-1][0]) if best and not _BLANK.search(line) else None


def _is_company(name: str) -> bool:
    return bool(re.search(rf" {_COMPANY_FORM}$", name))


def _tidy_name(name: str) -> str | None:
    name = re.sub(r"^(?i:whereas|this|dear)\b,? ?", "", name).strip()
    # An address or the end of a sentence may follow the company's form.
    name = re.sub(rf"( {_COMPANY_FORM}) of .*", r"\1", name) if " Company of" not in name else name
    name = re.sub(rf"((?i: (?:inc|ltd|llc)\.?| corp\.)) (?!{_COMPANY_FORM}|of ).*", r"\1", name)
    name = re.sub(r"(?<=\w{5})\.$", "", name)
    is_name = not NOT_A_PARTY.fullmatch(name.rstrip(".")) and not re.match(r"(?i)party\b", name)
    # A title page's words run together.
    return name if is_name and not re.search(r"(?i)\bagreement\b", name) else None


def on_cover_page(text: str) -> Iterator[Party]:
    """A cover page's "Customer: Acme, Inc.", or the same as a table's row."""
    for label, aside, value in _ROW.findall(text[: 2 * _OPENING_CHARS]):
        label = re.sub(r"(?i) name$", "", label).title()
        # The next field may follow on the same line.
        value = re.split(r" \w+:|  ", value)[0]
        name = _NAME.match(value)
        is_whole = name and re.match(r"\s*(?:$|[,(])", value[name.end() :])
        is_party = label.lower() in role_words() or re.fullmatch("Party [A-D]", label)
        if is_party and name and is_whole and not role_of(name[0].rstrip(".")):
            aliases = (label, aside) if role_of(aside) else (label,)
            yield Party(name=_tidy_name(name[0]), aliases=aliases)


def in_definitions(contract: Contract) -> Iterator[Party]:
    """ "Supplier" means Acme Limited."""
    for definition in contract.definitions:
        alias = pronoun(definition.term) or definition.term
        words = one_line(contract.text[definition.start : definition.end][:300])
        verb = re.search(r" (?:means?|refers? to|is) (?:the )?", words)
        name = verb and _NAME.match(words, verb.end())
        if name and _is_company(name[0]) and (alias in PRONOUNS or role_of(alias)):
            yield Party(name=_tidy_name(name[0]), aliases=(alias,))


def in_chinese(text: str) -> Iterator[Party]:
    """甲方（买方）：某某公司, or 某某公司（以下简称甲方）."""
    roles = "|".join(word for word in role_words() if not word.isascii())
    alias = rf"{ORDINAL}|{roles}"
    name = rf"[{HAN}A-Za-z][{HAN}A-Za-z0-9·]{{1,30}}(?:\([{HAN}]{{2,3}}\)[{HAN}]{{2,20}})?"
    aside = rf"\((?:以下|下)?(?:简称|称)?为?:?\s?\"?({alias})\"?\)"
    opening = re.sub(rf"(?<=[{HAN}]) +(?=[方人])", "", text[:_OPENING_CHARS])
    heads = (
        rf"(?<!\S)({alias})\s?(?:{aside}|\([^()]{{1,8}}\))?:[ \t]*({name})?[ _]*"
        rf"(?:\s*{aside}|[，,]?(?:以下)?简称({alias}))?"
    )
    for first, second, named, *later in re.findall(heads, opening):
        is_label = named and (re.match(alias, named) or f"{named}:" in opening)
        aliases = tuple(dict.fromkeys(filter(None, (first, second, *later))))
        yield Party(name=None if is_label else named or None, aliases=aliases)
    for named, called in re.findall(rf"(?:(?<![{HAN}])|(?<=[与和由]))({name})?{aside}", opening):
        is_name = re.search("..(?:公司|厂|中心|银行|院|局|社|所|学)$", named)
        yield Party(name=named.lstrip("与和由") if is_name else None, aliases=(called,))
