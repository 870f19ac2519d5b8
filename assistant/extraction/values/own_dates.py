"""The dates that a contract gives itself, as against those of the agreements that it cites."""

import re
from functools import cached_property

from assistant.contract.characters import one_line
from assistant.extraction.values.dates import WrittenDate, find_dates

_OPENING_CHARS = 15_000
_REACH = 400
_INSTRUMENT = (
    r"(?i:agreements?|contracts?|lease|licen[cs]e|amendment|addendum|memorandum|letter|order"
    r"|statement of work|indenture|deed|note|plan|prospectus)\b"
)
_WHOSE = re.compile(
    r"(?P<own>(?i:\bthis\b(?! \d| day)|\b(?:is|are|shall|will|hereby)\b(?! (?:a )?part(?:y|ies)))"
    r"|\((?:[\w ]{0,40} )?\"[\w .#]{0,30}(?i:amendment|addendum)[\w .#]{0,12}\"\))"
    r"|(?:\b(?:that certain|an?|the|their|said|TO THE|TO THAT CERTAIN)"
    r" (?:(?:[A-Z][\w&/,'-]*|and|of|&|certain|written) ){1,8}"
    r"|(?i:\b(?:original|existing|prior|previous|that certain|into an?|part(?:y|ies) to an?)"
    r" (?:[\w-]+ ){0,4})|\b(?:to|amends?) the "
    r"|\b(?:by|following) )"
    rf"{_INSTRUMENT}|(?i:\bas (?:previously |further )?amended\b)"
)
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?i:inc|ltd))(?<!\b(?i:no|co))(?<!(?i:corp))\. |[;。]"
)
_DATES_SOMETHING = re.compile(
    r"(?i)\b(?:dated?|effective|as of|on|of|made|executed|signed|into)\b(?: the| this)?[ ,:]*$"
)
_THEN_CITES = re.compile(
    r",? [^.;]{0,120}?\b(?<!have )(?<!has )(?<!is )(?<!and )entered into (?:an?|that|the) "
    r"|[^，。；]{0,12}(?:签[订署]|订立)(?:的|了|过)(?!本)"
)
_MADE_ON = re.compile(
    r"(?i)\b(?:made|entered into|dated|executed|signed)(?: and \w+(?: into)?)?,?"
    r"(?: (?:as of|as at|on|this|the|effective))*[ :]*$"
    r"|(?:签[订署约]|订立)(?:日期|时间)[:： ]*$|本(?:合同|协议)[^。；]{0,30}于 ?$"
)
_ONE_OF_TWO = re.compile(r"(?i)\b(?:later|earlier|latest|earliest)\b|\b(?:after|following) $")
_QUALIFIED = re.compile(r",? (?:or|unless|provided)\b")
_NAMED_AFTER = r",? ?\((?:(?:[a-z, ]{0,40}|以?下?简?称为?)[\"'])?(?:the )?(?:NAME)[.,]?[\"']?\.?\)"
_NAMED_BEFORE = (
    r"(?:\"(?:NAME)\"(?: of this Agreement)? ?(?:shall mean|means|is|shall be|:|系?指|为)"
    r"|(?:^|(?<![a-z] ))(?:NAME) ?[:：])(?: the)? ?$"
)
_QUALIFIERS = r"(?:(?!(?:of|to|the|this|under|in|by|term\w*|period|written)\b)[\w-]+ ){0,3}?"
_EARLIER = re.compile(
    r"\b(?:previous|prior|original|existing|former|earlier|old|predecessor|that certain)"
    rf" {_QUALIFIERS}(?:agreement|contract|lease|licen[cs]e)s?\b"
    r"|(?:原|此前的?|先前的?)(?:合同|协议)",
    re.IGNORECASE,
)
_HISTORY = re.compile(
    r"^\W*whereas\b|\b(?:expired|lapsed|(?:was|were) terminated|ended) (?:on|as of)\b"
    r"|\b(?:was|were) (?:due |set |scheduled )?to (?:expire|end)\b|已于|^鉴于",
    re.IGNORECASE,
)
_STILL_TO_RUN = re.compile(
    r"\b(?:shall|will|hereby|is|are|to)(?: \w+){0,2} (?:extend|renew|continue|remain)"
    r"|\bamended\b|延[长至]|顺延|续[期签]至",
    re.IGNORECASE,
)
# An earlier agreement is masked with "#". It may come between, unless it has a verb of its own.
_THIS_ONE_ENDS = re.compile(
    rf"(?:\bthis {_QUALIFIERS}{_INSTRUMENT}(?:[^#]|#++(?!,? (?:which|that|shall|will)))*?"
    r"\b(?:expir(?:es?|ation)|ends?|terminat(?:es?|ion)|until|term of|runs?|continues?)\b"
    r"|\bterm of this\b|本(?:补充)?(?:合同|协议)[^#]*(?:有效期|期限|止))[^#]*",
    re.IGNORECASE,
)


def own_term(clause: str) -> str:
    """The words on when this contract ends, less "the Prior Agreement expired on May 1, 2020"."""
    masked = _EARLIER.sub(lambda earlier: "#" * len(earlier[0]), clause)
    if masked == clause and not _HISTORY.search(clause):
        return clause
    if own := _THIS_ONE_ENDS.search(masked):
        return clause[own.start() : own.end()]
    # An amendment that extends the original gives the date that matters.
    return clause if _STILL_TO_RUN.search(clause) else ""


class OwnDates:
    def __init__(self, text: str) -> None:
        self._text = text

    def is_cited(self, date: WrittenDate) -> bool:
        """As in "amends the Supply Agreement dated May 1, 2020"."""
        before, after = self._before(date), self._after(date)
        if (not date.written.isascii() or re.search(r"(?i)\bon $", before)) and (
            _THEN_CITES.match(after)
        ):
            return not re.search(r"(?i)\bthis\b|本(?:补充)?(?:合同|协议)", before)
        owners = list(_WHOSE.finditer(before))
        return bool(owners and not owners[-1]["own"] and _DATES_SOMETHING.search(before))

    @cached_property
    def made(self) -> WrittenDate | None:
        """The date that the opening words give."""
        for date in self._dates:
            if date.start > _OPENING_CHARS:
                break
            before = self._before(date)
            if _MADE_ON.search(before) and not self.is_cited(date):
                is_own = re.search(r"(?i)\bthis\b|[签订本]", before) or date.start < _REACH
                takes_effect = re.match(r" ?起?生效", self._after(date))
                return date if is_own and not takes_effect else None
        return None

    @cached_property
    def effective(self) -> WrittenDate | None:
        """An amendment may name its own date, and keep "Effective Date" for the original's."""
        is_amendment = re.search(r"(?i)\b(?:amendment|addendum)\b", self._text[:_REACH])
        own_name = r"(?:\w+ )?(?:Amendment|Addendum)(?: No\. \d+)? (?:Effective )?Date"
        own = self._defined(own_name) if is_amendment else None
        return own or self._defined("Effective Date|生效日期?")

    def named(self, term: str) -> WrittenDate | None:
        """The date that the contract defines as, say, the "Commencement Date"."""
        return self._defined(re.escape(term))

    def _defined(self, name: str) -> WrittenDate | None:
        named_after = re.compile(_NAMED_AFTER.replace("NAME", name), re.IGNORECASE)
        named_before = re.compile(_NAMED_BEFORE.replace("NAME", name), re.IGNORECASE)
        for date in self._dates:
            before, after = self._before(date), self._after(date)
            line = one_line(self._text[max(0, date.start - 80) : date.start].rpartition("\n")[2])
            if named_after.match(after):
                if not _ONE_OF_TWO.search(before[-120:]) and not self.is_cited(date):
                    return date
            elif (named_before.search(before[-80:]) or named_before.search(line)) and (
                not _QUALIFIED.match(after)
            ):
                return date
        return None

    @cached_property
    def _dates(self) -> list[WrittenDate]:
        return list(find_dates(self._text))

    def _before(self, date: WrittenDate) -> str:
        """The sentence so far."""
        words = re.sub(r"\s+", " ", self._text[max(0, date.start - _REACH) : date.start])
        return _SENTENCE_END.split(words)[-1]

    def _after(self, date: WrittenDate) -> str:
        return re.sub(r"\s+", " ", self._text[date.end : date.end + _REACH // 2])
