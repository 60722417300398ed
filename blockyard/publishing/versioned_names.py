"""File names with a digest of the content, so that no cache can mix two builds of the site."""

import re
from pathlib import PurePosixPath

from blockyard.publishing.archives import Files
from blockyard.publishing.cache import digest

_DIGEST = re.compile(r"\.[0-9a-f]{16}(?=\.\w+$)")


def versioned(files: Files) -> Files:
    """page.js becomes page.0123456789abcdef.js."""
    return {_with_digest(name, content): content for name, content in files.items()}


def plain_name(name: str) -> str:
    return _DIGEST.sub("", name)


def _with_digest(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    return str(path.with_stem(f"{path.stem}.{digest({name: content})}"))
