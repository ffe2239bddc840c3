import pytest

from sockgame.rules.wheel import DEFAULT_ITEMS
from sockgame.store.item_sets import DEFAULT_SET, ItemSets
from tests.support.pages import page_image, pdf_pages
from tests.support.programs import CASES, run


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "out.pdf"


@pytest.mark.parametrize(("paper", "size_mm"), [("a4", (210, 297)), ("Letter", (216, 280))])
def test_the_rules_fit_one_page_of_either_paper(pdf, paper, size_mm):
    assert run("print", "rules", "--pdf", pdf, "--paper", paper).exit_code == 0
    (page,) = pdf_pages(pdf.read_bytes())
    assert all(word in page for word in ("Twosies", "Twitching", "Peeking", "Wrong Handed"))
    assert "…" not in page
    assert page_image(pdf.read_bytes(), pixels_a_mm=1).size == pytest.approx(size_mm, abs=1)


@pytest.mark.parametrize(("language", "width_mm"), [("en_US.UTF-8", 216), ("en_GB.UTF-8", 210)])
def test_the_paper_is_the_countrys_usual(pdf, monkeypatch, language, width_mm):
    monkeypatch.setenv("LC_ALL", language)
    run("print", "rules", "--pdf", pdf)
    assert page_image(pdf.read_bytes(), pixels_a_mm=1).width == pytest.approx(width_mm, abs=1)


def test_the_checklist_has_every_item(pdf):
    run("print", "checklist", "--pdf", pdf, "--socks", 3)
    (page,) = pdf_pages(pdf.read_bytes())
    assert "3 socks" in page and all(item.name in page for item in DEFAULT_ITEMS)


def test_printing_a_face_is_remembered_only_once_it_is_written(pdf, home):
    asked = ("print", "face", "--items", CASES / "lists" / "numbered.txt", "--pdf")
    assert run(*asked, pdf / "no" / "face.pdf").exit_code == 2
    assert ItemSets(home).face_warning(DEFAULT_SET) is None
    assert run(*asked, pdf).exit_code == 0
    assert "printed for “numbered”" in ItemSets(home).face_warning(DEFAULT_SET)
