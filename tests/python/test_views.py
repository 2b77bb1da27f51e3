"""The recorded runs fit a terminal, and their figures a paper."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

PLOTS = Path(__file__).parents[2] / "plots"
RECORDINGS = sorted(path.parent for path in PLOTS.glob("*/*/run.json"))

needs_poppler = pytest.mark.skipif(not shutil.which("pdffonts"), reason="poppler-utils is missing")


def assert_fits(done, lines=30):
    text = (done.stdout + done.stderr).splitlines()
    assert len(text) <= lines
    assert max(map(len, text)) <= 100


def tool(*words):
    return subprocess.check_output(words, text=True)


@pytest.mark.parametrize("folder", RECORDINGS, ids=lambda folder: folder.name)
def test_a_summary_starts_with_its_answer_and_fits_a_screen(program, folder, monkeypatch):
    monkeypatch.chdir(folder.parent)
    done = program("analyze", folder.name)
    assert_fits(done, 27)  # a run adds a line for each of three files
    answer = " ".join(done.stdout.split("\n\n")[0].split())
    assert re.search(r"needs? \d+ of|is fastest|[Ss]plit|priority", answer.split(". ")[0])
    assert not re.search(r"between \d", program("analyze", folder.name, "--all").stdout)


def test_all_lists_every_kernel(program):
    text = program("analyze", PLOTS / "h200/profile-resnet", "--all").stdout
    kernels = next(block for block in text.split("\n\n") if block.startswith("kernel "))
    assert len(kernels.splitlines()) == 1 + 185


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("h100/short", "h100/short", 0),
        ("h100/scaling", "h100/energy", 1),
        ("h100/limiters", "h100/scaling", 1),
        ("h200/profile-decode", "h200/profile-prefill", 1),
    ],
)
def test_a_comparison_starts_with_its_verdict_and_fits_a_screen(program, old, new, status):
    done = program("compare", PLOTS / old, PLOTS / new, status=status)
    assert_fits(done)
    assert re.match(r"\d+ of \d+ curves regressed", done.stdout)


def test_each_help_has_an_example_with_options_that_it_lists(program):
    commands = re.findall(r"^  (\w+) ", program("--help").stdout, re.MULTILINE)
    assert len(commands) >= 14
    for command in commands:
        done = program(command, "--help")
        assert_fits(done)
        example, options = done.stdout.split("Example:\n")[1].split("Options:\n")
        assert example.startswith(f"  smscale {command}")
        assert all(f"{word} " in options for word in re.findall(r"--[\w-]+", example))


@needs_poppler
@pytest.mark.parametrize(
    ("name", "options", "points"),
    [
        ("h100/scaling", [], 237.6),
        ("h200/profile-decode", [], 237.6),
        ("h200/share-servers", ["--width", "6.35cm"], 180),
        ("h200/budget-server", ["--width", "7in"], 504),
    ],
)
def test_a_figure_goes_into_a_paper_unedited(program, out, name, options, points):
    shutil.copytree(PLOTS / name, out)
    for_the_screen = {path: path.read_bytes() for path in out.glob("figures/*")}
    figures = program("plot", out, "--paper", *options).stdout.splitlines()
    assert figures
    assert all(path.read_bytes() == content for path, content in for_the_screen.items())

    for figure in figures:
        width, height = re.search(r"([\d.]+) x ([\d.]+) pts", tool("pdfinfo", figure)).groups()
        assert float(width) == pytest.approx(points, abs=1)
        assert float(height) < 9 * 72
        fonts = tool("pdffonts", figure).splitlines()[2:]
        assert fonts
        assert all(font.split()[-5] == "yes" and "Type 3" not in font for font in fonts)

        page = tool("pdftohtml", "-xml", "-stdout", "-zoom", "3", "-i", figure)
        assert min(map(int, re.findall(r'<fontspec id="\d+" size="(\d+)"', page))) > 3 * 7
        script = Path(figure).with_suffix(".gp").read_text()
        title, card = re.findall(r'^# "(.*)"$', script, re.MULTILINE)[:2]
        text = " ".join(tool("pdftotext", figure, "-").split())
        assert "NVIDIA" in card
        assert not any(words in text for words in (title, "NVIDIA", "medians"))
