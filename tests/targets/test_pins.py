import pytest

from matrix.targets.pins import with_versions

INSTALLED = {"torch": "2.16.0", "numpy": "2.5.1", "pillow": "12.0.0", "python": "3.13"}


@pytest.mark.parametrize(
    ("file", "before", "after"),
    [
        ("requirements.txt", "torch==1.4.0+cu100  # ours", "torch==2.16.0  # ours"),
        ("requirements.txt", "numpy ~= 1.19\nPillow >= 6.2", "numpy ~= 2.5.1\nPillow >= 6.2"),
        (
            "requirements.txt",
            "numpy>=1.16,<1.20 ; os_name=='posix'",
            "numpy>=2.5.1 ; os_name=='posix'",
        ),
        (
            "requirements.txt",
            "torch>=1.4\ntorch-x==1\n# numpy==1",
            "torch>=1.8\ntorch-x==1\n# numpy==1",
        ),
        ("requirements.txt", "torch>=1.9", "torch>=1.9"),
        (
            "setup.py",
            "numpy = 1\nsetup(install_requires=['numpy<2'])",
            "numpy = 1\nsetup(install_requires=['numpy>=2.5.1'])",
        ),
        ("setup.py", 'setup(python_requires=">=3.6,<3.9")', 'setup(python_requires=">=3.13")'),
        (
            "setup.cfg",
            "install_requires =\n    torch==1.4.*",
            "install_requires =\n    torch==2.16.0",
        ),
        (
            "pyproject.toml",
            'torch = "^1.4"\nnumpy = { version = "1.18.1" }',
            'torch = "^2.16.0"\nnumpy = { version = "2.5.1" }',
        ),
        (
            "environment.yml",
            "  - python=3.7\n  - pytorch::pytorch=1.4.0=py3.7_cuda10",
            "  - python=3.13\n  - pytorch::pytorch=2.16.0",
        ),
        (
            "train.py",
            '# /// script\n# dependencies = ["numpy<2"]\n# ///\nprint("numpy<2")',
            '# /// script\n# dependencies = ["numpy>=2.5.1"]\n# ///\nprint("numpy<2")',
        ),
        ("README.md", "torch==1.4.0", "torch==1.4.0"),
    ],
)
def test_a_pin_moves_in_its_own_style(file, before, after):
    assert with_versions(before, file, INSTALLED, floors={"torch": "1.8"})[0] == after
