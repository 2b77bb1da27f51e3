"""A profile's report, in Chromium."""

import shutil
from pathlib import Path

import pytest
from bench.report import fill_with_kernels

PLOTS = Path(__file__).parents[2] / "plots"
SCREEN = {"width": 1280, "height": 720}
ROWS = "[data-by]:not([hidden]) tbody tr:not([hidden], .detail)"
MARKUP = '</script><!--<img src=x onerror="throw 1">&amp;{0}\''


@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is missing")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_report(browser, program, out):
    """Gives the page of a recording. It fails a page that logs an error or loads anything."""
    page = browser.new_page(viewport=SCREEN)
    faults = []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on("request", lambda sent: sent.is_navigation_request() or faults.append(sent.url))

    def open_it(name, change=lambda folder: None):
        shutil.copytree(PLOTS / name, out)
        change(out)
        program("report", out)
        page.goto((out / "report.html").as_uri())
        return page

    yield open_it
    page.close()
    assert faults == []


def column(page, index):
    script = "(rows, i) => rows.map(row => row.cells[i].textContent.trim())"
    return page.eval_on_selector_all(ROWS, script, index)


def sort_by(page, heading):
    page.locator("[data-by]:not([hidden]) th", has_text=heading).click()


@pytest.mark.parametrize(
    "name", ["h200/profile-decode", "h200/profile-resnet", "h200/share-servers", "h200/pressure"]
)
def test_the_answer_and_its_figure_are_on_the_first_screen_and_no_column_is_cut(open_report, name):
    page = open_report(name)
    for selector in ("#answer > p:first-child", ".top svg"):
        box = page.locator(selector).bounding_box()
        assert box["y"] + min(box["height"], 450) <= SCREEN["height"]
        assert box["x"] + box["width"] <= SCREEN["width"]

    page.eval_on_selector_all("details", "all => all.forEach(one => one.open = true)")
    too_wide = "all => all.filter(one => one.scrollWidth > one.clientWidth + 1).length"
    assert page.eval_on_selector_all("html, .wide, td, th", too_wide) == 0
    for choice in page.locator("input[name=by]").all():
        choice.check()
        assert page.eval_on_selector_all("html, .wide, td, th", too_wide) == 0


def test_kernels_can_be_sorted_filtered_and_grouped(open_report):
    page = open_report("h200/profile-resnet")
    assert page.inner_text("output") == "185 of 185 rows, with 100.0% of the time"

    sort_by(page, "SMs for")
    budgets = [int(text.split()[0]) for text in column(page, 4) if text != "-"]
    assert budgets == sorted(budgets, reverse=True)
    sort_by(page, "SMs for")
    assert [int(text.split()[0]) for text in column(page, 4) if text != "-"] == sorted(budgets)
    assert budgets[0] > budgets[-1]

    page.fill("input[type=search]", "STATISTICS collect")
    assert len(column(page, 0)) == 11
    assert page.inner_text("output") == "11 of 185 rows, with 15.7% of the time"

    page.check("input[value=name]")
    assert column(page, 3) == ["15.7%"]
    page.click(ROWS)
    assert page.locator(".detail li").count() == 11


def test_the_filter_searches_whole_names_and_outlasts_going_back(open_report):
    page = open_report("h200/profile-resnet")
    page.fill("input[type=search]", "tilesize128x128")
    assert page.inner_text("output").endswith("with 6.3% of the time")
    page.check("input[value=name]")
    by_name = page.inner_text("output")
    assert by_name.endswith("of 73 rows, with 6.3% of the time")
    page.goto("about:blank")
    page.go_back()
    page.locator("output", has_text=by_name).wait_for()


def test_a_row_opens_its_curve_which_follows_it(open_report):
    page = open_report("h200/profile-decode")
    page.check("input[value=range]")
    assert column(page, 0)[0] == "layers.*.self_attn"
    page.click(ROWS)
    points = page.locator(".detail circle title").all_text_contents()
    assert (len(points), points[-1]) == (17, "132 SMs: 10.4 ms, 100%")

    sort_by(page, "range")
    before = page.locator(".detail").evaluate("row => row.previousSibling.cells[0].textContent")
    assert before == "layers.*.self_attn"
    page.click("[aria-expanded=true]")
    assert page.locator(".detail").count() == 0


def test_two_thousand_kernels_are_all_listed_and_names_stay_text(open_report):
    labels = [*(f"kernel_{i}" for i in range(1999)), MARKUP]
    page = open_report("h200/tutorial-layer", lambda folder: fill_with_kernels(folder, labels))
    assert column(page, 0) == labels[::-1]
    for by in ("kernel", "name", "range"):
        page.check(f"input[value={by}]")
        page.click(ROWS)
        assert MARKUP in page.inner_text(f"[data-by={by}] .detail")
    assert page.locator("img").count() == 0
