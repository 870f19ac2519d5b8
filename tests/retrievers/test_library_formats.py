"""Provisions from CSV, JSON and legislative XML."""

from datetime import date

import pytest

from retrievers.errors import LibraryError
from retrievers.statutes.legislation import read_legislation
from retrievers.statutes.tables import read_csv, read_json


def pairs(statute):
    return [(section.number, section.text) for section in statute.sections]


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (read_csv, 'number,text\n1,"a, b"\n2,c\n'),
        (read_csv, "sep=;\nArticle No.;Content;;\n1;a, b;;\n;;;\n2;c;;"),
        (read_csv, "Gift rules\t\n\nText\tSection\na, b\t§ 1\nText\tSection\nc\t§ 2"),
        (read_csv, '序号,条号,条文\n8,第一条,"a, b"\n9,第二条,c'),
        (read_csv, ',number,text\n0,1.0,"a, b"\n1,2.0,c'),
        (read_csv, 'number, text\n001, "a,\xa0b"\n002, c'),
        (read_json, '[{"number": 1, "text": "a, b"}, {"Article": "2", "content": ["c"]}]'),
        (read_json, '{"number": 1, "text": "a, b"}\n{"number": 2, "text": "c"}\n'),
        (read_json, '{"第一条": "a, b", "第二条": "c"}'),
        (
            read_json,
            '{"rows": [{"条号": 1, "内容": "a, b", "标题": NaN}, {"条号": 2, "内容": "c"}]}',
        ),
    ],
)
def test_tables_as_they_are_saved(read, text):
    assert pairs(read(text)) == [("1", "a, b"), ("2", "c")]


def test_numbers_are_not_rounded():
    assert pairs(read_json('[{"number": 1.10, "text": "a"}]')) == [("1.10", "a")]
    assert pairs(read_csv("number;text\n1950,5;a")) == [("1950.5", "a")]


def test_a_cell_may_be_long_and_hold_paragraphs():
    text = "a\n" + "b" * 200_000
    assert pairs(read_csv(f'number,text\n1,"{text}"')) == [("1", text)]


def test_codes_and_titles_are_read_and_the_rest_is_named():
    statute = read_csv("Draft\nlaw,number,title,text,owner\nGifts,1,Cash,a,Legal")
    assert (statute.sections[0].code, statute.sections[0].title) == ("Gifts", "Cash")
    assert statute.notes == [
        "Columns that were not read: owner.",
        "Left out, above the header: “Draft”.",
    ]
    assert read_json('{"name": "Gifts", "items": [{"number": 1, "text": "a"}]}').name == "Gifts"


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_csv, "1,a\n2,b", "needs a header row"),
        (read_csv, "number,text\n1,a, b", "line 2 has more cells"),
        (read_csv, 'number,text\n1,"a\n2,b', "line 2: its quotation marks"),
        (read_csv, "number,text\n1,a\n,b", "line 3 has no number"),
        (read_csv, "code,number,text\nA,1,a\n,2,b", "line 3 has no code"),
        (read_csv, "number,text\n1-Feb,a", "into the date '1-Feb'"),
        (read_csv, "number,text\n1,a\n2,#NAME?", "line 3: .* where a value was lost"),
        (read_csv, "number,text\n#REF!,a", "line 2: .* where a value was lost"),
        (read_json, '[{"number": 1,\n', "line 2 is not valid JSON"),
        (read_json, '{"1": "a", "1": "b"}', "key '1' twice"),
        (read_json, '[{"number": 1}]', "item 1 is not an object with"),
        (read_json, '[{"number": 1, "text": {"a": "b"}}]', "item 1: a value must be text"),
        (read_json, '[{"number": 1, "text": "\\ud800"}]', "no character"),
        (read_json, '{"a": "b"}', "needs a list"),
        pytest.param(read_json, "[" * 200_000, "nested too deeply", id="deep"),
        (read_legislation, b"<Legislation>", "not well-formed"),
        (read_legislation, b"<note/>", "this kind of XML is not read"),
        (read_legislation, b"<Legislation><Contents/></Legislation>", "no sections"),
    ],
)
def test_a_fault_is_named(read, text, message):
    with pytest.raises(LibraryError, match=message):
        read(text)


ACT = """<Legislation xmlns="http://www.legislation.gov.uk/namespaces/legislation" xmlns:m="urn:m"
  DocumentURI="javascript:void(0)">
<m:Metadata><m:title>Kites Act 2020</m:title><m:valid>2021-02-03</m:valid></m:Metadata>
<Primary><Body><Part><Number>Part 1</Number>
<P1group><Title>Strings</Title><P1><Pnumber>1</Pnumber><P1para>
  <P2><Pnumber>1</Pnumber><P2para><Text>A string <!-- c -->must be <Addition>red</Addition>—</Text>
    <P3><Pnumber>a</Pnumber><P3para><Text><Repeal>by day</Repeal></Text></P3para></P3>
    <Text>After section 8 insert—</Text>
    <BlockAmendment><P1><Pnumber>9</Pnumber><P1para><Text>Tails</Text></P1para></P1>
    </BlockAmendment><AppendText>.</AppendText>
  </P2para></P2></P1para></P1></P1group>
<P1group Status="Prospective"><Title>Height</Title>
  <P1><Pnumber>2</Pnumber><P1para><Text>WORDS</Text></P1para></P1></P1group>
</Part><P><Text>A stray line.</Text></P></Body>
<Schedules><Schedule><Number>SCHEDULE 1</Number><ScheduleBody>
  <P1><Pnumber>1</Pnumber><P1para><Text>Fees</Text></P1para></P1>
  <table><tr><td>Box kite</td><td>£5</td></tr></table>
</ScheduleBody></Schedule></Schedules></Primary>
<Commentaries><Commentary><Text>An editor's note.</Text></Commentary></Commentaries>
</Legislation>"""


def test_legislation_gov_uk():
    statute = read_legislation(ACT.encode())
    assert (statute.name, statute.as_of, statute.url) == ("Kites Act 2020", date(2021, 2, 3), None)
    assert pairs(statute) == [
        (
            "1",
            "(1) A string must be red—\n(a) [repealed: by day]\nAfter section 8 insert—\n9 Tails.",
        ),
        ("2", "[Prospective]\nWORDS"),
        ("Sch 1", "1 Fees\nBox kite | £5"),
        ("Other text", "A stray line."),
    ]
    assert "Left out: the editors' notes on amendments." in statute.notes


@pytest.mark.parametrize(
    "doctype",
    [
        '<!DOCTYPE Legislation [<!ENTITY e SYSTEM "{folder}/private.txt">]>',
        '<!DOCTYPE Legislation SYSTEM "{folder}/private.dtd">',
        '<!DOCTYPE Legislation [<!ENTITY e "private">]>',
    ],
)
def test_entities_are_refused_not_followed(tmp_path, doctype):
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "private.dtd").write_text('<!ENTITY e "private">')
    xml = doctype.format(folder=tmp_path.as_uri()) + ACT.replace("WORDS", "&e;")
    with pytest.raises(LibraryError, match="entities are not read"):
        read_legislation(xml.encode())


def test_an_include_is_not_followed(tmp_path):
    (secret := tmp_path / "private.txt").write_text("private")
    link = f'<include xmlns="http://www.w3.org/2001/XInclude" parse="text" href="{secret}"/>'
    assert "private" not in str(read_legislation(ACT.replace("WORDS", link).encode()))


@pytest.mark.parametrize(
    ("file", "count", "number", "words"),
    [
        ("ukpga_20030004_en.xml", 15, "1", "20A (1) The Community Health Councils"),
        ("ukpga_20010021_en.xml", 8, "1", "£1,250,531,000"),
        ("ukpga-1999-27-section-10A-2010-04-01.xml", 1, "10A", "(a) [repealed: a Welsh"),
        ("COMPS-1649.xml", 29, "102", "(a) (1) As soon as"),
    ],
)
def test_published_xml(shared, file, count, number, words):
    statute = read_legislation((shared / "data/law/format-samples" / file).read_bytes())
    assert len(statute.sections) == count
    assert words in dict(pairs(statute))[number]
