import os
from pathlib import Path

mark = Path(os.environ["MARK"])
first = not mark.exists()
mark.touch()
assert not first
