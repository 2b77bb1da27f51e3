"""The README's and the tutorial's commands run in order, and print what the manual shows."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
MEASURES = re.compile(r"build/smscale (budget|profile|run) |out/confined")
STANDS_IN_FOR_A_GPU = "cp -r plots/"

# The scripts would build again, so the demo is cut to its last step.
SCRIPTS = {
    "scripts/demo.sh": "build/smscale run experiments/quick.toml -o out/demo --device cpu",
    "scripts/test.sh": "test -x scripts/test.sh",
}


def steps(page):
    """Each command, with the output that follows it."""
    text = (ROOT / page).read_text()
    for kind, block in re.findall(r"^```(sh|console)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        if kind == "console":
            pieces = re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]
            yield from (piece.split("\n", 1) for piece in pieces)
        else:
            lines = (line for line in block.splitlines() if line and not line.startswith("#"))
            yield from ((SCRIPTS.get(line.split()[0], line), "") for line in lines)


def needs_a_gpu(command):
    return MEASURES.match(command) and "--device cpu" not in command


def assert_shows(shown, printed):
    """A line of three dots stands for any lines."""
    pattern = ".*".join(map(re.escape, shown.split("...\n")))
    assert re.fullmatch(pattern, printed, re.DOTALL), printed


@pytest.fixture
def shell(tmp_path):
    """Runs a command in what looks like a fresh clone after its build."""
    for folder in ("examples", "experiments", "plots", "scripts"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    (tmp_path / "build").symlink_to(os.environ["BUILD_DIR"])
    options = {"cwd": tmp_path, "env": os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}}

    def run(command):
        done = subprocess.run(command, shell=True, capture_output=True, text=True, **options)
        assert done.returncode == 0, f"{command}\n{done.stderr}"
        return done.stdout

    return run


def test_the_readme_can_be_followed_without_a_gpu(shell, tmp_path):
    printed = "".join(shell(line) for line, _ in steps("README.md") if not needs_a_gpu(line))
    assert re.search(r'^"sh" needs .* cores? to keep 95%', printed, re.MULTILINE)
    assert (tmp_path / "out/mine-cpu/report.html").exists()
    assert (tmp_path / "out/demo/figures/paper/overview.pdf").exists()
    assert (tmp_path / "build/examples/decode").exists()


def test_the_tutorial_can_be_followed_without_a_gpu(shell):
    compared = 0
    for command, shown in steps("docs/tutorial.md"):
        if command.startswith("out/confined"):
            continue
        if needs_a_gpu(command):  # the recording that stands in for it has its output
            command = "build/smscale analyze " + re.search(r"-o (\S+)", command)[1]
        assert_shows(shown or "...\n", shell(command))
        compared += bool(shown)
    assert compared >= 5


def test_the_readme_shows_a_recorded_answer(shell):
    shown = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]
    assert_shows(shown + "...\n", shell("build/smscale analyze plots/h200/tutorial-layer"))


@pytest.mark.parametrize(
    ("page", "recordings"),
    [
        ("budget", ["h200/budget-generate"]),
        ("sharing", ["h200/share-servers", "h200/share-models"]),
        ("profile", ["h200/profile-decode"]),
        ("kernel", ["h100/scaling", "h200/pressure", None]),
    ],
)
def test_a_guide_shows_recorded_answers(shell, page, recordings):
    examples = [step for step in steps(f"docs/{page}.md") if step[1]]
    for (command, shown), recording in zip(examples, recordings, strict=True):
        assert_shows(
            shown, shell(f"build/smscale analyze plots/{recording}" if recording else command)
        )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            anchors = {re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings}
            assert anchor in anchors, f"{path}#{anchor}"


@pytest.mark.gpu
@pytest.mark.usefixtures("torch")
@pytest.mark.parametrize(
    ("page", "phrases"),
    [
        ("README.md", ["It was run with that setting", "arrangement", "The kernels alone need"]),
        ("docs/tutorial.md", [" memory\n", "SMs are free"]),
    ],
)
def test_it_can_be_followed_on_a_gpu(shell, page, phrases):
    left_out = (STANDS_IN_FOR_A_GPU, *([] if shutil.which("gnuplot") else ["build/smscale plot"]))
    printed = "".join(shell(line) for line, _ in steps(page) if not line.startswith(left_out))
    assert [phrase for phrase in phrases if phrase not in printed] == []
