import pytest

from tests.harness import AFTER_RELU, Project


@pytest.fixture(scope="session")
def one_python(tmp_path_factory):
    """Options for a given interpreter, for which no last good release is looked for."""
    return ("--interpreter", Project(tmp_path_factory.mktemp("python")).python_of(AFTER_RELU))
