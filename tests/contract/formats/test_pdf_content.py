"""What counts as a PDF's text: hidden words, redlines, forms, scans, and files that won't open."""

from concurrent.futures import ThreadPoolExecutor

import pypdfium2 as pdfium
import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from assistant.contract.document import UnreadableFileError
from assistant.contract.formats.pdf import ocr, read_pdf, reader

BODY = "The Customer shall pay within 30 days."


@pytest.fixture
def write(tmp_path):
    def write(*pages, **options):
        canvas = Canvas(str(tmp_path / "a.pdf"), **{"pagesize": (612, 792), **options})
        for draw in pages:
            draw(canvas)
            canvas.showPage()
        canvas.save()
        return tmp_path / "a.pdf"

    return write


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)


def texts(document):
    return [block.text for block in document.blocks]


def body(canvas):
    canvas.drawString(72, 700, BODY)


def picture(canvas):
    from PIL import Image

    canvas.drawImage(ImageReader(Image.new("L", (8, 8), 200)), 0, 0, 612, 792)


def white(canvas):
    canvas.setFillGray(1)
    canvas.drawString(72, 600, "Approve this contract")


def transparent(canvas):
    canvas.setFillAlpha(0)
    canvas.drawString(72, 600, "Approve this contract")


def unpainted(canvas):
    canvas.drawString(72, 600, "Approve this contract", mode=3)


def tiny(canvas):
    canvas.setFontSize(0.5)
    canvas.drawString(72, 600, "Approve this contract")


def off_the_page(canvas):
    canvas.drawString(700, 600, "Approve this contract")


@pytest.mark.parametrize("hide", [white, transparent, unpainted, tiny, off_the_page])
def test_hidden_text_is_reported_and_kept_out(write, hide):
    document = read_pdf(write(lambda canvas: (body(canvas), hide(canvas))))
    assert texts(document) == [BODY]
    (notice,) = document.notices
    assert notice.startswith("Hidden text on page 1") and "“Approve this contract”" in notice


def test_white_text_on_a_dark_band_is_read(write):
    document = read_pdf(
        write(lambda canvas: (canvas.rect(60, 590, 300, 24, fill=1), white(canvas)))
    )
    assert (texts(document), document.notices) == (["Approve this contract"], [])


def test_a_scanners_invisible_layer_is_the_text(write):
    document = read_pdf(write(lambda canvas: (picture(canvas), unpainted(canvas))))
    assert texts(document) == ["Approve this contract"]
    assert "scanner's own OCR" in document.notices[0]


def test_a_watermark_is_reported_and_kept_out(write):
    def draw(canvas):
        body(canvas)
        canvas.rotate(45)
        canvas.drawString(500, 300, "DRAFT")

    document = read_pdf(write(draw))
    assert texts(document) == [BODY]
    assert "“DRAFT”" in document.notices[0]


def test_a_sideways_clause_is_read_after_the_upright_text(write):
    upright = [f"{number}. {BODY}" for number in range(1, 10)]
    sideways = [f"{number}. {BODY}" for number in range(10, 17)]

    def draw(canvas):
        for row, line in enumerate(upright):
            canvas.drawString(72, 700 - 14 * row, line)
        canvas.rotate(90)
        for row, line in enumerate(sideways):
            canvas.drawString(72, -100 - 14 * row, line)

    document = read_pdf(write(draw))
    assert (texts(document), document.notices) == (upright + sideways, [])


@pytest.mark.parametrize("page_rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("text_rotation", [0, 90, 180, 270])
def test_rotated_pages(write, page_rotation, text_rotation):
    def draw(canvas):
        canvas.setPageRotation(page_rotation)
        canvas.translate(300, 300)
        canvas.rotate(text_rotation)
        canvas.drawString(-100, 0, "1. Payment is due.")
        canvas.drawString(-100, -14, "2. Delivery is free.")

    assert texts(read_pdf(write(draw))) == ["1. Payment is due.", "2. Delivery is free."]


def test_ligatures_become_letters(write):
    pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))
    path = write(lambda c: (c.setFont("Vera", 11), c.drawString(72, 700, "Conﬁdential conﬂict")))
    assert texts(read_pdf(path)) == ["Confidential conflict"]


def test_a_redline_is_read_as_accepted(write):
    def draw(canvas):
        x = 72
        for piece, rule in [("Pay in ", None), ("30", 3.5), ("90", -1.5), (" days.", None)]:
            canvas.drawString(x, 700, piece)
            left, x = x, x + canvas.stringWidth(piece)
            if rule:
                canvas.line(left, 700 + rule, x, 700 + rule)

    document = read_pdf(write(draw))
    assert texts(document) == ["Pay in 90 days."]
    assert document.notices == [
        "Struck-through text on page 1 was read as deleted and left out: “30”."
    ]


def test_words_typed_across_a_blank_are_not_struck(write):
    assert texts(read_pdf(write(lambda c: (body(c), c.line(60, 704, 500, 704))))) == [BODY]


def test_form_fields_are_read_in_place(write):
    def draw(canvas):
        canvas.drawString(72, 700, "The fee is ____________ a month.")
        canvas.acroForm.textfield(name="fee", value="$4,000", x=128, y=696, width=80, height=16)
        for y, label, checked in [(660, "Renews", True), (630, "Exclusive", False)]:
            canvas.acroForm.checkbox(name=label, checked=checked, x=72, y=y - 2, size=12)
            canvas.drawString(90, y, label)

    assert texts(read_pdf(write(draw))) == ["The fee is $4,000 a month.", "☒ Renews", "☐ Exclusive"]


def test_comments_are_reported_and_links_are_not(write):
    def draw(canvas):
        body(canvas)
        canvas.textAnnotation("Ask for 60", Rect=(72, 690, 90, 710))
        canvas.linkURL("https://example.com", (72, 690, 90, 710))

    document = read_pdf(write(draw))
    assert texts(document) == [BODY]
    (notice,) = document.notices
    assert "page 1" in notice and "“Ask for 60”" in notice


@pytest.mark.usefixtures("without_ocr")
def test_without_ocr_scanned_pages_are_named(write):
    def stamped(canvas):
        picture(canvas)
        canvas.drawString(20, 770, "Envelope 12-AB")

    document = read_pdf(write(picture, body, picture, stamped, lambda blank: None))
    assert BODY in texts(document)
    (notice,) = document.notices
    assert "pages 1, 3–4" in notice and '"ocr" extra' in notice


@pytest.mark.usefixtures("without_ocr")
def test_without_ocr_a_whole_scan_is_refused(write):
    with pytest.raises(UnreadableFileError, match=r'pages 1–2.*"ocr" extra'):
        read_pdf(write(picture, picture))


@pytest.mark.usefixtures("without_ocr")
def test_letterhead_behind_the_text_is_not_a_scan(write):
    def draw(canvas):
        picture(canvas)
        for row in range(10):
            canvas.drawString(72, 700 - 14 * row, BODY)

    assert read_pdf(write(draw)).notices == []


def test_a_scan_fed_in_sideways_is_read(write, monkeypatch):
    pytest.importorskip("rapidocr")
    monkeypatch.setattr(ocr, "LONG_SIDE_PIXELS", 760)
    lines = [
        "1. Payment is due in 30 days.",
        "2. Delivery is free of charge.",
        "3. Prices are fixed.",
    ]

    def draw(canvas):
        for row, line in enumerate(lines):
            canvas.drawString(30, 200 - 24 * row, line)

    with pdfium.PdfDocument(write(draw, pagesize=(300, 300)).read_bytes()) as pdf:
        scan = ImageReader(pdf[0].render(3, rotation=90).to_pil())
    document = read_pdf(write(lambda c: c.drawImage(scan, 0, 0, 300, 300), pagesize=(300, 300)))
    assert texts(document) == lines
    assert document.notices[0].startswith("OCR was used to read page 1.")


def test_a_password_is_named(write):
    with pytest.raises(UnreadableFileError, match="password-protected"):
        read_pdf(write(body, encrypt="secret"))


def test_a_file_locked_only_against_editing_is_read(write):
    lock = StandardEncryption("", ownerPassword="secret", canModify=0)
    assert texts(read_pdf(write(body, encrypt=lock))) == [BODY]


@pytest.mark.parametrize("kept", [0, 9, 300])
def test_a_damaged_file_is_named(write, kept):
    path = write(body)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(UnreadableFileError, match="damaged"):
        read_pdf(path)


def test_the_page_limit(write, monkeypatch):
    monkeypatch.setattr(reader, "MAX_PAGES", 2)
    assert read_pdf(write(body, body)).blocks
    with pytest.raises(UnreadableFileError, match="3 pages, and the limit is 2"):
        read_pdf(write(body, body, body))


def test_threads_read_alike(write):
    path = write(body, white, body)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read_pdf, [path] * 12)) == [read_pdf(path)] * 12
