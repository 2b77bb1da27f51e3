"""How the scripts and CMake choose tools and GPUs, on machines that are made up."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BASIC_TOOLS = "bash cat cp cut dirname grep head mkdir mktemp mv realpath rm sed sort uname"


class Machine:
    """A checkout, and a PATH of basic tools and made-up ones."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "bin").mkdir()
        for name in BASIC_TOOLS.split():
            (folder / "bin" / name).symlink_to(shutil.which(name))
        shutil.copytree(ROOT / "scripts", folder / "scripts")
        shutil.copy(ROOT / "environment.yml", folder)
        toolkit = folder / "scripts/setup/toolkit.sh"
        toolkit.write_text(toolkit.read_text().replace("/usr/local", f"{folder}/local"))

    def program(self, path, text):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"#!/bin/sh\n{text}\n")
        file.chmod(0o755)

    def driver(self, cuda):
        self.program("bin/nvidia-smi", f"echo '| Driver Version: 555.1   CUDA Version: {cuda}  |'")

    def toolkit(self, version, newest_gxx=13):
        root = f"local/cuda-{version}"
        self.program(
            f"{root}/bin/nvcc",
            f"[ $1 = --version ] && echo 'release {version}, V' ||"
            f" [ $($2 -dumpversion) -le {newest_gxx} ]",
        )
        for header in ("cupti.h", "nvtx3/nvToolsExt.h", "crt/host_config.h"):
            self.program(f"{root}/include/{header}", f"#if __GNUC__ > {newest_gxx}")

    def system(self, cmake="3.28.3", gxx=13, gnuplot="6.0"):
        self.program("bin/cmake", f"echo cmake version {cmake}")
        self.program("bin/g++", f"echo {gxx}")
        self.program("bin/gnuplot", f"echo gnuplot {gnuplot} patchlevel 0")
        self.program("bin/ninja", "")

    def conda(self):
        """It notes what it is asked for, and installs a g++."""
        self.program("g++", "echo 13")
        self.program(
            "bin/conda",
            'printf "%s\\n" "$@" >asked; mkdir -p $8/conda-meta $8/bin; cp g++ $8/bin',
        )

    def asked(self):
        return (self.folder / "asked").read_text()

    def choose(self):
        script = "set -euo pipefail; source scripts/setup.sh; choose_tools release"
        return subprocess.run(
            ["bash", "-c", script + '; echo "$CXX ${CUDACXX:-}"'],
            cwd=self.folder,
            env={"PATH": str(self.folder / "bin")},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_a_system_that_will_do_is_used_with_a_toolkit_that_suits_its_driver(machine):
    machine.system()
    machine.conda()
    machine.driver("12.6")
    for version in ("12.0", "12.8", "13.0"):
        machine.toolkit(version)
    folder = machine.folder
    assert machine.choose().stdout == f"{folder}/bin/g++ {folder}/local/cuda-12.8/bin/nvcc\n"


@pytest.mark.parametrize(
    ("system", "lack"),
    [
        ({"cmake": "3.22.1"}, "CMake 3.25"),
        ({"gxx": 11}, "g++ from 12 to 13"),
        ({"gxx": 14}, "g++ from 12 to 13"),
        ({"gnuplot": "5.2"}, "gnuplot 5.4"),
    ],
)
def test_what_is_too_old_or_new_is_named_or_else_taken_from_conda(machine, system, lack):
    machine.system(**system)
    machine.toolkit("12.6")
    refusal = machine.choose()
    assert refusal.returncode == 3
    (line,) = refusal.stderr.splitlines()
    assert lack in line
    assert "micromamba" in line

    machine.conda()
    folder = machine.folder
    chosen = f"{folder}/.toolkit/bin/g++ {folder}/local/cuda-12.6/bin/nvcc\n"
    assert machine.choose().stdout == chosen
    assert "\ngxx >=12,<14\n" in machine.asked()
    assert "\ncuda-" not in machine.asked()

    (folder / "bin/conda").unlink()
    assert machine.choose().stdout == chosen


def test_an_environment_outlasts_a_failure_to_replace_it(machine):
    machine.system(cmake="3.22.1")
    machine.toolkit("12.6")
    machine.conda()
    assert machine.choose().returncode == 0
    machine.program("bin/conda", "mkdir $8; exit 1")
    shutil.rmtree(machine.folder / "local")
    assert machine.choose().returncode == 3
    machine.toolkit("12.6")
    assert machine.choose().returncode == 0


@pytest.mark.parametrize(
    ("driver", "versions"),
    [("12.8", ">=12.5,<=12.8,<14"), ("12.2", ">=12.5,<=12.6"), (None, ">=12.5,<13")],
)
def test_a_toolkit_from_conda_is_no_newer_than_the_driver(machine, driver, versions):
    machine.system()
    machine.conda()
    machine.toolkit("12.0")
    if driver:
        machine.driver(driver)
    assert machine.choose().returncode == 0
    assert f"\ncuda-version {versions}\n" in machine.asked()


CUDA_12_6 = "50;52;60;70;75;80;86;87;89;90"
CUDA_13 = "75;80;86;87;88;89;90;100;110;103;120;121"


@pytest.mark.parametrize(
    ("known", "gpus", "chosen"),
    [
        (CUDA_13, "80;80;89", "80;89"),
        (CUDA_13, "103", "103"),
        (CUDA_12_6, "120", "90"),
        (CUDA_12_6, "70", "75-real;80-real;86-real;89-real;90"),
        (CUDA_13, "", "75-real;80-real;86-real;89-real;90-real;100-real;120"),
    ],
)
def test_the_build_is_for_the_local_gpus_or_else_for_every_generation(
    tmp_path, known, gpus, chosen
):
    script = tmp_path / "choose.cmake"
    script.write_text(
        f"include([[{ROOT}/cmake/Architectures.cmake]])\n"
        f'smscale_architectures(chosen "{known}" "{gpus}")\nmessage("${{chosen}}")'
    )
    result = subprocess.run(["cmake", "-P", script], capture_output=True, text=True, check=True)
    assert result.stderr == chosen + "\n"
