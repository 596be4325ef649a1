"""Requirements are read as uv, Poetry, pip and setuptools read them. Nothing is installed."""

import itertools
import textwrap

import pytest
from packaging.specifiers import SpecifierSet

from matrix.plan.frozen import load_plan
from matrix.plan.package_options import parse_with, read_package_options
from matrix.request import Selection
from matrix.targets.declarations import read_declarations
from matrix.targets.dependencies import declared_dependencies
from matrix.targets.poetry import alternatives, poetry_pythons, poetry_versions
from matrix.targets.requirement_files import read_requirements
from matrix.targets.requirements import applies, torch_ranges, without_torch
from matrix.targets.uv_sources import with_sources_of_folders

REPOSITORY = "https://example.invalid/clip.git"


@pytest.fixture
def declared(tmp_path):
    def read(pyproject=None, others=(), folder="."):
        files = dict(others)
        if pyproject:
            files["pyproject.toml"] = pyproject
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(textwrap.dedent(text))
        return read_declarations(tmp_path / folder)

    return read


@pytest.fixture
def on_linux(tmp_path):
    """Shows the requirements that hold on Linux, with no markers and ROOT for the folder."""

    def shown(requirements, python="3.11"):
        holding = [item for item in requirements if applies(item, python)]
        return [
            item.partition(";")[0].strip().replace(tmp_path.as_uri(), "ROOT") for item in holding
        ]

    return shown


def project(name, *dependencies):
    return f'[project]\nname = "{name}"\ndependencies = {list(dependencies)}\n'


@pytest.mark.parametrize(
    ("source", "address"),
    [
        (f'{{ git = "{REPOSITORY}" }}', f"git+{REPOSITORY}"),
        (
            f'{{ git = "{REPOSITORY}", branch = "a", subdirectory = "b/c" }}',
            f"git+{REPOSITORY}@a#subdirectory=b/c",
        ),
        (
            '{ git = "ssh://git@example.invalid/a", rev = "1f", lfs = true }',
            "git+ssh://git@example.invalid/a@1f#lfs=true",
        ),
        ('{ url = "https://example.invalid/a.zip" }', "https://example.invalid/a.zip"),
        ('{ path = "vendor/clip", editable = true }', "ROOT/vendor/clip"),
        (
            '{ path = "a", package = false }',
            "unfollowed:a%20folder%20that%20says%20package%20%3D%20false",
        ),
        ('{ index = "corp" }', "unfollowed:the%20index%20corp"),
        ("{ workspace = true }", "unfollowed:a%20workspace%20that%20is%20not%20here"),
        ('{ svn = "a" }', "unfollowed:an%20unknown%20kind%20of%20source"),
    ],
)
def test_each_kind_of_uv_source_in_a_project_and_in_a_script(
    declared, on_linux, tmp_path, source, address
):
    table = f"[tool.uv.sources]\nOpen_Clip = {source}"
    found = declared(project("a", "open-clip[x]>=1") + table)
    assert on_linux(found.requirements) == [f"open-clip[x] @ {address}"]
    block = textwrap.indent(f'/// script\ndependencies = ["open-clip[x]>=1"]\n{table}\n///\n', "# ")
    dependencies, _ = declared_dependencies(block, tmp_path / "bug.py")
    assert on_linux(dependencies.requirements) == [f"open-clip[x] @ {address}"]


def test_a_uv_source_holds_only_for_its_marker_extra_or_group(declared, on_linux):
    found = declared("""
        [project]
        name = "a"
        dependencies = ["b>=1"]
        optional-dependencies = { cpu = ["c", "d"], gpu = ["c", "d"] }
        [dependency-groups]
        test = ["c"]
        [build-system]
        requires = ["tool"]
        [tool.uv.sources]
        b = { path = "b", marker = "python_version < '3.10'" }
        c = [{ path = "c1", extra = "gpu" }, { path = "c2", group = "test" }]
        d = { path = "d", marker = "extra == 'gpu'" }
        tool = { path = "tool" }
        unused = { index = "corp" }
        """)
    assert on_linux(found.requirements, "3.9") == ["b>=1", "b @ ROOT/b"]
    assert on_linux(found.requirements, "3.11") == ["b>=1"]
    extras = {name: on_linux(items) for name, items in found.extras.items()}
    assert extras == {
        "cpu": ["c", "d"],
        "gpu": ["c @ ROOT/c1", "d", "d @ ROOT/d"],
        "test": ["c @ ROOT/c2"],
    }
    assert on_linux(found.packaging.tools) == ["tool @ ROOT/tool"]


@pytest.mark.parametrize(
    "pyproject",
    [
        '[project]\nname = "a"\ndynamic = ["dependencies"]\n',
        '[tool.uv]\noverride-dependencies = ["clip>=1"]\n',
    ],
)
def test_a_uv_source_holds_for_a_package_that_no_list_names(declared, pyproject):
    found = declared(f'{pyproject}[tool.uv.sources]\nclip = {{ git = "{REPOSITORY}" }}')
    assert found.requirements == [f"clip @ git+{REPOSITORY}"]


def test_a_member_of_a_workspace_gets_its_roots_sources_and_its_neighbours(declared, on_linux):
    root = f"""
        [tool.uv.workspace]
        members = ["libs/*"]
        exclude = ["libs/a_template"]
        [tool.uv.sources]
        core = {{ workspace = true }}
        app = {{ workspace = true }}
        clip = {{ git = "{REPOSITORY}" }}
        """
    core = project("core", "tqdm", "app", "meta")
    core += 'optional-dependencies = { all = ["core[vision]"], vision = ["clip"] }'
    core += '\n[tool.uv.sources]\nmeta = { path = "../../meta" }'
    members = {
        "libs/a_template/pyproject.toml": "{{ not TOML }}",
        "libs/app/pyproject.toml": project("app", "core[all]"),
        "libs/the-core/pyproject.toml": core,
        "meta/pyproject.toml": project("meta", "einops"),
    }
    found = on_linux(with_sources_of_folders(declared(root, members, "libs/app").requirements))
    assert set(found) == {
        "core[all] @ ROOT/libs/the-core",
        "core[vision] @ ROOT/libs/the-core",
        "app @ ROOT/libs/app",
        "meta @ ROOT/meta",
        f"clip @ git+{REPOSITORY}",
    }


def test_pytorchs_index_leaves_torchs_range_and_the_packages_that_pypi_has_too(declared):
    names = ("torch", "torchvision", "xformers", "pytorch-triton-rocm")
    sources = "".join(f'{name} = {{ index = "pytorch" }}\n' for name in names)
    index = (
        '[[tool.uv.index]]\nname = "pytorch"\nurl = "https://download.pytorch.org/whl/cpu"\n'
        "explicit = true\n"
    )
    found = declared(f"{project('a', 'torch>=2.5', *names[1:])}{index}[tool.uv.sources]\n{sources}")
    assert torch_ranges(found.requirements) == (">=2.5",)
    assert (without_torch(found.requirements), found.notes) == (["torchvision", "xformers"], [])


@pytest.mark.parametrize(
    "table",
    [
        '[tool.uv.sources]\nours = { index = "corp" }\n[[tool.uv.index]]',
        '[tool.poetry.dependencies]\nours = { source = "corp" }\n[[tool.poetry.source]]',
    ],
)
def test_a_package_of_a_private_index_is_skipped_until_the_user_says_where_it_is(
    torchmatrix, table
):
    index = 'name = "corp"\nurl = "https://me:hunter22@example.invalid/simple"'
    torchmatrix.write("pyproject.toml", f"{project('a', 'ours')}{table}\n{index}")
    torchmatrix.write("report.txt", "torch==1.10.0\nours==1.0")
    plan = ("plan", "--project", ".", "--like", "report.txt", "--json")
    ran = torchmatrix(*plan)
    (cell,) = ran.json["cells"]
    assert cell["status"] == "skipped" and "ours comes from the index corp" in cell["reason"]
    assert "hunter22" not in ran.text
    assert torchmatrix(*plan, "--with", "ours").json["cells"][0]["status"] is None


def test_poetrys_table_only_enriches_the_standard_one(declared, on_linux):
    found = declared("""
        [project]
        name = "a"
        dependencies = ["torch (>=2.5,<2.8)", "clip[x]", "einops>=0.6"]
        optional-dependencies = { plots = ["viewer"] }
        [dependency-groups]
        test = ["pytest"]
        [tool.poetry.dependencies]
        torch = [
            { source = "pytorch", platform = "linux" },
            { version = "2.5.0", platform = "darwin" },
        ]
        clip = { git = "git@example.invalid:a/b.git", tag = "v1", subdirectory = "python" }
        einops = { version = "<0.8", source = "PyPI" }
        viewer = { path = "viewer" }
        forgotten = "*"
        [tool.poetry.group.test.dependencies]
        pytest = "^8"
        """)
    assert torch_ranges(found.requirements) == ("<2.8,>=2.5",)
    clip = "clip[x] @ git+ssh://git@example.invalid/a/b.git@v1#subdirectory=python"
    assert on_linux(without_torch(found.requirements)) == [clip, "einops<0.8,>=0.6"]
    assert on_linux(found.extras["plots"]) == ["viewer @ ROOT/viewer"]
    assert found.extras["test"] == ["pytest<9,>=8"]


@pytest.mark.parametrize(
    "standard", ["", 'dynamic = ["dependencies"]\noptional-dependencies = { a = ["b"] }']
)
def test_with_no_standard_list_poetrys_table_is_the_list(declared, on_linux, standard):
    found = declared(
        f'[project]\nname = "a"\n{standard}\n'
        + textwrap.dedent("""
        [tool.poetry.dependencies]
        python = "~2.7 || ^3.9"
        torch = "~1.10 || ^2.1"
        mine = { path = "lib", extras = ["x"], python = "~3.8 || >=3.11.2" }
        [tool.poetry.group.test]
        include-groups = ["lint"]
        [tool.poetry.group.lint.dependencies]
        ruff = "*"
        """)
    )
    assert found.requires_python == ">=3.9,<4"
    assert torch_ranges(found.requirements) == ("<1.11,>=1.10", "<3,>=2.1")
    mine = [
        on_linux(without_torch(found.requirements), python) for python in ("3.8", "3.10", "3.11")
    ]
    assert mine == [["mine[x] @ ROOT/lib"], [], ["mine[x] @ ROOT/lib"]]
    assert found.extras["test"] == ["ruff"]


@pytest.mark.parametrize(
    ("poetry", "standard"),
    [
        ("^1.2.3", ">=1.2.3,<2"),
        ("^0.0.3", ">=0.0.3,<0.0.4"),
        ("~1", ">=1,<2"),
        ("1.2.*", "==1.2.*"),
        ("*", ""),
        ("^1.21 || ^2.0", ">=1.21,<3"),
        ("^3 || ^1", ">=1,<4,!=2.*"),
    ],
)
def test_poetrys_ranges(poetry, standard):
    assert poetry_versions(poetry) == standard


def test_alternatives_admit_what_one_of_them_admits_and_no_more():
    versions = [
        ".".join(map(str, numbers)) for numbers in itertools.product(range(4), range(6), range(5))
    ]
    ranges = ["^1.2", "~1.4", "1.2.3", "2.1.*", "<1.1", ">=2.3.1", ">3,<=3.2"]
    for sides in itertools.combinations(ranges, 2):
        text = " || ".join(sides)
        admitted = set()
        for side in alternatives(text):
            admitted.update(SpecifierSet(side).filter(versions))
        assert set(SpecifierSet(poetry_versions(text)).filter(versions)) == admitted, text
    assert poetry_pythons("~3.8 || ~3.10") == ">=3.8,<3.11,!=3.9.*"


@pytest.mark.parametrize(
    ("line", "requirement"),
    [
        ("./pkg[a,b]", "ROOT/pkg[a,b]"),
        ("vendor/x", "ROOT/vendor/x"),
        ("-e pkg", "ROOT/pkg"),
        ("pkg", "pkg"),
        ('-e "./pkg[a]"', "ROOT/pkg[a]"),
        ("-e .", "ROOT"),
        ("file:vendor/x ; os_name == 'posix'", "ROOT/vendor/x"),
        ("mine[a] @ ./pkg", "mine[a] @ ROOT/pkg"),
        ("x-1.tar.gz", "ROOT/x-1.tar.gz"),
        ("x-1-py3-none-any.whl[a]", "x[a] @ ROOT/x-1-py3-none-any.whl"),
        (
            f'-e "git+{REPOSITORY}@v1#egg=clip&subdirectory=a"',
            f"clip @ git+{REPOSITORY}@v1#subdirectory=a",
        ),
        (
            f"--editable='git+{REPOSITORY}#subdirectory=a&egg=clip[x]'",
            f"clip[x] @ git+{REPOSITORY}#subdirectory=a",
        ),
        (
            "-e git+git@example.invalid:a/b.git#egg=c-1.0",
            "c @ git+ssh://git@example.invalid/a/b.git",
        ),
        (f"git+{REPOSITORY} ; python_version >= '3.8'", f"git+{REPOSITORY}"),
        ("apex @ file:///opt/absent/apex", "apex @ file:///opt/absent/apex"),
        ("six @ file:///croot/six_1623709665295/work", "six"),
        ("-e absent", None),
        ("absent.tar.gz", None),
    ],
)
def test_a_line_of_a_requirements_file(declared, on_linux, tmp_path, line, requirement):
    files = ["setup.py", "pkg/setup.py", "vendor/x/setup.py", "x-1.tar.gz", "x-1-py3-none-any.whl"]
    declared(others={**dict.fromkeys(files, ""), "requirements/dev.txt": line})
    found = read_requirements(tmp_path / "requirements/dev.txt", tmp_path)
    if requirement:
        assert (on_linux(found.requirements), found.unreadable) == ([requirement], [])
    else:
        assert (on_linux(found.requirements), len(found.unreadable)) == ([], 1)


def test_with_takes_the_same_paths(tmp_path, monkeypatch):
    (tmp_path / "vendor/x").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    assert parse_with("vendor/x[a]") == f"{tmp_path.as_uri()}/vendor/x[a]"


def test_a_folder_that_is_given_with_with_keeps_its_sources_unless_they_are_overruled(tmp_path):
    sources = f'[tool.uv.sources]\nclip = {{ git = "{REPOSITORY}" }}\nours = {{ index = "corp" }}'
    (tmp_path / "pyproject.toml").write_text(project("a", "clip", "ours", "tqdm") + sources)
    named = read_package_options(Selection(requirements=[str(tmp_path), "ours"])).named
    assert named == (tmp_path.as_uri(), "ours", f"clip @ git+{REPOSITORY}")


def test_the_projects_own_folder_with_an_extra_gives_that_extra(torchmatrix):
    pyproject = project("a") + 'optional-dependencies = { plots = ["matplotlib"] }'
    torchmatrix.write_all({"pyproject.toml": pyproject, "requirements/test.txt": "-e .[plots]"})
    torchmatrix("plan", "--project", ".", "--torch", "1.10", "--out", "plan.json")
    (environment,) = load_plan(torchmatrix.folder / "plan.json").environments.values()
    assert environment.requirements == ("matplotlib", "pytest")


@pytest.mark.parametrize(
    ("option", "requirements"),
    [
        ("install_requires = numpy; torch>=1.8", ["numpy", "torch>=1.8"]),
        ("install-requires = numpy;torch", ["numpy", "torch"]),
        ("install_requires = a; b; os_name == 'nt'", ["a", 'b; os_name == "nt"']),
        ("install_requires =\n  a; os_name == 'nt'", ['a; os_name == "nt"']),
    ],
)
def test_a_list_in_setup_cfg(declared, option, requirements):
    assert declared(others={"setup.cfg": f"[options]\n{option}"}).requirements == requirements
