"""How the time of our own code grows: `python -m tests.release.growth [SHAPE | FILE.txt]...`.

Prints the processor seconds of each stage for a tenth of a text, and for all of it. The models are
stood in for.
"""

import gc
import itertools
import sys
import tempfile
import time
from pathlib import Path

from assistant import Contract, write_report
from tests.release.stand_ins import review_by_chance

OPENING = (
    'Supply Agreement\n\nThis Agreement is made on March 2, 2026 between Acme, Inc. (the "Vendor") '
    'and Birch LLC (the "Customer"). The parties agree that the Vendor shall sell the goods and '
    "the Customer shall pay for them. This Agreement is governed by the laws of California.\n\n"
)
CHINESE_OPENING = (
    "买卖合同\n\n甲方（买方）：北京某公司\n乙方（卖方）：上海某公司\n\n双方约定如下。\n\n"
)
# Each is repeated, with {n} counting up and {name} a new word each time.
SHAPES = {
    "contract": '{n}. {name}\n\n{n}.1 "{name} Fee" means ten dollars ($10) a month.\n\n{n}.2 '
    "Subject to Section {n}.1, the Customer shall not:\n\n(a) withhold the {name} Fee for more "
    "than thirty (30) days; or\n\n(b) claim damages from the Vendor, except for fraud.\n\n",
    "chinese": "第{n}条 付款\n甲方应于三十日内向乙方支付人民币壹万元（¥10000），"
    "第{n}条另有约定的除外。\n",
    "one line": "The Vendor shall deliver lot {n} within 30 days of March 2, 2026 for $1,000. ",
    "one sentence": "the Vendor shall pay $1,{n} to the Customer within ten (10) days and ",
    "one chinese sentence": "甲方应于{n}日内向乙方支付百分之五的违约金，",
    "provisos": "{n}. Nothing in this Agreement limits the liability of the Vendor for {name}. "
    "Notwithstanding Section 1, the Customer waives all damages.\n\n",
    "one section": "Nothing in this Section limits liability for {name}. "
    "The Vendor is not liable.\n\n",
    "definitions": '"{name} Item" means the {name} Thing of the Customer.\n\n',
    "one definition": '"Fee" means ${n}. The Customer shall pay the Fee.\n\n',
    "parties": '{name} Ltd., a company of England ("{name}"), and ',
    "broken references": "{n}. The Vendor shall comply with Section {n}.9 and Exhibit {n}.\n\n",
    "one number": "1. The Vendor shall comply with Section 1 and Section 1(b).\n\n(a) Pay.\n\n",
    "one list": "({n}) the Vendor shall supply {name};\n\n",
    "list of references": "Sections {n}, ",
    "schedules": "Exhibit {n}\n\n1. The Vendor shall comply with Section 2 of Exhibit {n}.\n\n",
    "blanks": "The Vendor shall pay [●] on ________ to [{name}]. ",
    "wrong figures": "The Vendor shall pay within ten ({n}) days. ",
    "governing laws": "This Agreement is governed by the laws of England and the GDPR. ",
    "dates": "The term is {n} years from March 2, 2026 (the “Effective Date”). ",
    "headings": "{name} TERMS\n\n",
    "table": "{name}\t{n}\t$10.00\n",
    "contents": "{n}. {name} ........ {n}\n",
    "wrapped": "the Vendor shall supply {name} to the\n",
    "capitals": "{name} ",
    "number words": "one hundred ",
    "figures": "{n},",
    "digits": "1",
    "chinese digits": "一",
    "letters": "a",
    "spaces": " ",
    "line ends": "\n",
    "brackets": "(a",
    "quotation marks": '("A" ',
    "stops": "A.",
    "underscores": "_",
}


def text_of(shape, characters):
    piece = SHAPES[shape]
    names = ("".join(each).title() for each in itertools.product("bakelitosu", repeat=6))
    parts, length = [OPENING if "chinese" not in shape else CHINESE_OPENING], 0
    for n, name in enumerate(names, 1):
        if length >= characters:
            break
        parts.append(piece.format(n=n, name=name))
        length += len(parts[-1])
    return "".join(parts) + (" 元。" if "chinese" in shape else " The Vendor shall pay.")


def seconds(text):
    """To read, to review, and to write three reports."""
    gc.collect()
    times = [time.process_time()]
    contract = Contract.from_text(text)
    times.append(time.process_time())
    review = review_by_chance(contract)
    times.append(time.process_time())
    with tempfile.TemporaryDirectory() as folder:
        for name in ("a.html", "a.xlsx", "a.docx"):
            write_report(Path(folder, name), review, contract)
    times.append(time.process_time())
    return [end - start for start, end in itertools.pairwise(times)]


if __name__ == "__main__":
    import resource

    for name in sys.argv[1:] or SHAPES:
        whole = text_of(name, 200_000) if name in SHAPES else Path(name).read_text("utf-8")
        seconds(whole[:3000])
        stages = zip(seconds(whole[: len(whole) // 10]), seconds(whole), strict=True)
        print(name, *(f"{a:.2f} to {b:.2f} ({b / a:.1f} times)" for a, b in stages), sep=" | ")
    print("Peak memory:", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024, "MB")
