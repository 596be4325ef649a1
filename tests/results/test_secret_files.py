"""A secret in a file that a cell is given reaches nothing that is published, and no plan file."""

import base64
import json
import shutil

import pytest

from matrix.secrets import secrets_in_settings, secrets_in_text
from tests.harness import OLDEST

KEY = "made0up0value0for0a0test"
PRINTS = (
    "import sys\nprint(open({name!r}, 'rb').read().replace(b'\\0', b''))\nraise KeyError(sys.argv)"
)


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("WANDB_API_KEY=plainword", "plainword"),
        ("export HF_TOKEN='two words' # mine", "two words"),
        ('A=1\nDB_PASSWORD = "pass#word"\n', "pass#word"),
        ("DB_PASSWORD=plainword # mine", "plainword"),
        (f"WANDB={KEY}", KEY),
        ("DATABASE=postgres://me:plainword@db/x", "plainword"),
        ("machine api.wandb.ai\n  login user\n  password plainword", "plainword"),
        ('{"username": "me", "key": "plainword"}', "plainword"),
        ("[default]\naws_secret_access_key = plain/word+", "plain/word+"),
        ("plainword\n", "plainword"),
        ("DB_PW=plainword", "plainword"),
        (
            "SLACK_WEBHOOK_URL=https://hooks.invalid/T01/B02/plainword",
            "https://hooks.invalid/T01/B02/plainword",
        ),
        (
            "STORAGE_CONNECTION_STRING=AccountName=me;AccountKey=pl/ain+word",
            "AccountName=me;AccountKey=pl/ain+word",
        ),
    ],
)
def test_the_secret_of_a_file_that_is_made_for_them(text, secret):
    assert secrets_in_settings(text) == {secret}


@pytest.mark.parametrize(
    "text",
    [
        f"wandb.login(key='{KEY}')",
        f'os.environ["HF_TOKEN"] = "{KEY}"',
        f"os.environ.setdefault('COMET_API_KEY', '{KEY}')",
        f"api_key: str = '{KEY}'",
        f"logger:\n  api-key: {KEY}\n",
        f'"source": ["apiKey = \\"{KEY}\\"\\n"]',
        f"parser.add_argument('--api-key', default='{KEY}')",
        f"python train.py --wandb-token {KEY}",
        f"extraheader = AUTHORIZATION: basic {KEY}",
    ],
)
def test_a_secret_in_code_or_settings(text):
    assert secrets_in_text(text) == {KEY}


@pytest.mark.parametrize(
    "text",
    [
        "key = 'layer1.0.conv1.weight'",
        "cache_key = 'resnet50_imagenet1k_v2'",
        "pad_token = '<|endoftext|>'; token = 'example1'",
        "api_key = os.environ['API_KEY']; password = args.password; secret = getpass()",
        "api_key = 'YOUR_KEY_HERE_123'; password = 'password'",
        "access_key = access_key2",
        "secret_name = 'production1'",
        "password: ${DB_PASSWORD}",
        "Set your API key before training.",
    ],
)
def test_everyday_words_are_none(text):
    assert secrets_in_text(text) == set()


def test_harmless_settings_beside_a_secret_stay():
    assert (
        secrets_in_settings("MODEL=bert-base-uncased\nDATA=/data/imagenet\nWIDTH=4096000") == set()
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("name", "contents"),
    [
        (".env", f"WANDB_API_KEY={KEY}\n".encode()),
        (".env.local", f"WANDB_API_KEY={KEY}\r\n".encode("utf-16")),
        ("configs/train.yaml", f"wandb:\n  api_key: {KEY}\n".encode()),
    ],
)
def test_it_is_in_no_output_and_no_plan_and_the_cell_still_gets_it(
    torchmatrix, no_torch, name, contents
):
    torchmatrix.write_all({name: contents, "train.py": PRINTS.format(name=name)})
    ran = torchmatrix("run", "--project", ".", "train.py", *no_torch)
    assert KEY not in ran.everything and "<secret>" in ran.cell()["stdout"]

    torchmatrix("plan", "--project", ".", "train.py", "--out", "plan.json", *no_torch)
    carried = json.loads((torchmatrix.folder / "plan.json").read_text())["project"]["files"]
    assert list(carried) == ["train.py"]
    assert "<secret>" in torchmatrix("run", "--plan", "plan.json").cell()["stdout"]
    (torchmatrix.folder / name).unlink()
    cell = torchmatrix("run", "--plan", "plan.json").cell()
    assert cell["status"] == "skipped" and name in cell["reason"]


@pytest.mark.slow
def test_triage_gives_none_away(torchmatrix):
    torchmatrix.write(".env", f"WANDB_API_KEY={KEY}")
    torchmatrix.write("train.py", "raise KeyError(open('.env').read())")
    ran = torchmatrix("triage", "train.py", "--out", "answer", "--torch", OLDEST)
    assert KEY not in ran.everything and "<secret>" in (ran.out / "reply.md").read_text()


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_shrunk_script_holds_none(torchmatrix):
    torchmatrix.write("train.py", f"API_KEY = '{KEY}'\nprint(1)\nint(API_KEY)\n")
    ran = torchmatrix("shrink", "train.py", "--out", "small.py", "--torch", OLDEST)
    assert KEY not in ran.stdout + (torchmatrix.folder / "small.py").read_text()
    assert ran.code == 0


def test_one_in_the_script_is_not_published_and_does_not_travel(torchmatrix, no_torch, tmp_path):
    source = f"API_KEY = '{KEY}'\nprint(API_KEY, len(API_KEY))\n"
    torchmatrix.write("train.py", source)
    torchmatrix("plan", "train.py", "--out", "plan.json", *no_torch)
    plan = json.loads((torchmatrix.folder / "plan.json").read_text())
    assert base64.urlsafe_b64decode(plan["plan"]["cases"]["train"]["source"]) == b""
    ran = torchmatrix("run", "--plan", "plan.json")
    assert KEY not in ran.everything and ran.cell()["stdout"] == f"<secret> {len(KEY)}\n"
    shutil.move(torchmatrix.folder / "train.py", tmp_path)
    torchmatrix("run", "--plan", "plan.json").assert_refused("train.py", "holds a secret")


def test_one_among_the_arguments_is_not_published_and_stops_a_plan(torchmatrix, no_torch):
    torchmatrix.write("train.py", PRINTS.format(name="train.py"))
    assert KEY not in torchmatrix("run", "train.py", *no_torch, "--", "--api-key", KEY).everything
    torchmatrix(
        "plan", "train.py", "--out", "plan.json", *no_torch, "--", "--api-key", KEY
    ).assert_refused("secret")
