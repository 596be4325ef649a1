"""Which packages are planned for code that declares none, or that is old."""

import os
import subprocess
from datetime import date

import pytest

from matrix.catalog.packages import ceilings_for, well_known_package
from matrix.catalog.releases import parse_torch
from matrix.plan.columns import pick_releases, release_columns
from matrix.plan.package_options import PackageOptions
from matrix.plan.packages import with_dependencies, with_needed
from matrix.request import Targets
from matrix.targets.load import load_cases
from tests.harness import NEWEST

LOADS_YAML = "import yaml\nconfig = yaml.load(open('a.yml'))"


@pytest.fixture
def planned(torchmatrix):
    folder = torchmatrix.folder

    def plan(files, torch="1.10.0", committed=None, is_project=True, command=None, **options):
        torchmatrix.write_all(files)
        if committed:
            git = "git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm a"
            dated = os.environ | {"GIT_COMMITTER_DATE": f"{committed}T12:00:00Z"}
            subprocess.run(git, shell=True, cwd=folder, env=dated, check=True)
        names = (str(folder / "train.py"),) if "train.py" in files and not command else ()
        (case,) = load_cases(
            Targets(names, project=folder if is_project else None, command=command)
        )
        (column,) = release_columns(pick_releases(parse_torch(torch), list), [], [], "local")
        return with_dependencies(column, case.target, PackageOptions(**options)).environment

    return plan


@pytest.mark.parametrize("is_project", [True, False])
def test_only_well_known_packages_that_are_sure_to_be_imported_are_planned(planned, is_project):
    files = {
        "train.py": """
            import sys; sys.path.append("lib")
            import cv2, helper, a_strangers_name, tqdm
            from torch.utils.tensorboard import SummaryWriter
            try:
                import numba, optional
            except ImportError:
                pass
            """,
        "helper.py": "from PIL import Image\ndef plot():\n    import matplotlib",
        "optional.py": "import h5py",
        "unused.py": "import pandas",
        "lib/tqdm.py": "",
        "cv2/logs/train.py": "",
    }
    added = planned(files, is_project=is_project).added
    assert set(added) == {"opencv-python-headless", "pillow", "tensorboard"}


def test_a_command_and_a_suite_get_the_packages_of_their_files(planned):
    files = {"tools/fit.py": "import einops", "test_a.py": "import scipy"}
    assert planned(files, command="python tools/fit.py --fast").added == ("einops",)
    assert planned(files).added == ("scipy",)


def test_a_declared_package_is_not_joined_by_another_that_gives_its_module(planned):
    files = {
        "train.py": "import cv2, pycocotools, sklearn",
        "requirements.txt": "opencv-contrib-python\nmmpycocotools\nsklearn",
    }
    assert planned(files).added == ("scikit-learn",)


@pytest.mark.parametrize(
    ("torch", "committed", "as_of", "day"),
    [
        ("1.10.0", "2019-05-02", None, date(2019, 5, 2)),
        ("1.10.0", "2019-05-02", "release", date(2019, 5, 2)),
        ("1.10.0", "2017-05-02", None, date(2019, 1, 1)),
        ("1.4.0", "2021-01-01", None, date(2021, 1, 1)),
        ("1.4.0", "2021-01-01", "release", date(2020, 2, 14)),
        ("1.10.0", "2019-05-02", "2023-01-01", date(2023, 1, 1)),
        ("2.0.1", "2019-05-02", None, None),
        (NEWEST, "2025-01-01", None, None),
        ("1.10.0", date.today().isoformat(), None, None),
        ("1.10.0", None, None, None),
    ],
)
def test_an_old_release_gets_packages_of_the_codes_time(planned, torch, committed, as_of, day):
    assert planned({"train.py": "pass"}, torch, committed, as_of=as_of).last_day == day


def test_a_ceiling_holds_on_an_old_release_unless_the_user_has_chosen(planned):
    files = {"train.py": LOADS_YAML + "\nimport numpy as np\nnp.float"}
    assert planned(files).ceilings == ("pyyaml<6", "numpy<1.24")
    assert planned(files, is_project=False).ceilings == ("pyyaml<6",)
    assert planned(files, named=("pyyaml",)).ceilings == ("numpy<1.24",)
    assert planned(files, NEWEST).ceilings == ()


@pytest.mark.parametrize(
    ("code", "ceilings"),
    [
        ("yaml.load(open(os.path.join(a, b), 'r'))", ("pyyaml<6",)),
        ("yaml.load(open(a), Loader=yaml.SafeLoader)", ()),
        ("yaml.load(f, yaml.FullLoader)", ()),
        ("yaml.safe_load(f)", ()),
        ("from scipy.misc import imsave, imread", ("scipy<1.3",)),
        ("np.float32, np.int64, np.bool_", ()),
        ("# np.float", ()),
    ],
)
def test_what_code_shows_of_its_time(code, ceilings):
    assert ceilings_for(code) == ceilings


def test_no_name_is_guessed():
    assert well_known_package("sklearn") == "scikit-learn"
    assert well_known_package("utils") is well_known_package("datasets") is None


def test_the_headless_opencv_takes_the_place_and_the_pin_of_the_other(planned):
    environment = planned({"train.py": "import cv2", "requirements.txt": "opencv-python~=4.6.0"})
    headless = with_needed(environment, ["opencv-python-headless"])
    assert headless.requirements == ("opencv-python-headless~=4.6.0",)
    assert "opencv-python" in headless.left_out
