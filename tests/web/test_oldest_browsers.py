"""The page is written for Chrome 100, Firefox 115 and Safari 16.4. The bundler rewrites some newer style, not this."""

import re

import pytest
from samples import ROOT

TOO_NEW = r":has\(|[{;]\s*(translate|rotate|scale|text-wrap):|color-mix\(|light-dark\(|@container|\d(dv|sv|cq)\w"
SHEETS = [*ROOT.glob("apps/web/style/*.css"), *ROOT.glob("wiki/theme/assets/*.css")]


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: f"{sheet.parent.name}/{sheet.name}")
def test_a_style_sheet_needs_nothing_newer(sheet):
    lines = [line for line in sheet.read_text("utf-8").splitlines() if not line.startswith("@supports")]
    assert [line for line in lines if re.search(TOO_NEW, line)] == []
