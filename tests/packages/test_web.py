"""The zip holds the very site that tests/web plays in each browser, and the wiki."""

import shutil

from downloads import ROOT, assert_has_licences, download


def test_it_holds_the_page_at_its_top_and_the_wiki(tmp_path):
    shutil.unpack_archive(download("web.zip"), tmp_path)
    site = ROOT / "build/web/site"
    assert (site / "index.html").is_file()
    assert all((tmp_path / file.name).read_bytes() == file.read_bytes() for file in site.iterdir())
    assert "Snake" in (tmp_path / "wiki/monsters/snake.html").read_text()
    assert (tmp_path / "wiki/play/index.html").is_file()
    assert_has_licences(tmp_path)
