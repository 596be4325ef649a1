import pytest
from hypothesis import settings

from tests.harness import Project

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def torchmatrix(tmp_path):
    """Call it with the command's arguments, and with variables as keywords."""
    (tmp_path / "project").mkdir()
    return Project(tmp_path / "project")
