"""This module makes the digests by which remembered work is known to be out of date."""

import hashlib
import json
import os
from itertools import starmap
from pathlib import Path

from tutor.files import packaged

_as_json = json.JSONEncoder(default=repr, check_circular=False).encode


def digest(content: object) -> str:
    return hashlib.sha256(_as_json(content).encode()).hexdigest()[:24]


def digest_of_folder(folder: Path, suffix: str = "") -> str:
    """Return a digest of the files in a folder and below it whose names end in `suffix`."""
    files = ((root, name) for root, _, names in os.walk(folder) for name in names if name.endswith(suffix))
    paths = filter(Path.is_file, starmap(Path, sorted(files)))
    return hashlib.sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()


# A corrected solver need not come with a new version number, so the source stands for the version. It is
# read now, so that a server which is upgraded while it runs does not speak for the new program.
PROGRAM_VERSION = digest_of_folder(Path(__file__).parent, ".py") + digest_of_folder(packaged("templates"))
