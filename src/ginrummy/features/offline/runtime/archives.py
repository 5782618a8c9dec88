"""Reading and writing archives in memory. The same files always give the same bytes."""

import gzip
from io import BytesIO
from typing import TypeAlias
from zipfile import ZipFile, ZipInfo

Files: TypeAlias = dict[str, bytes]  # by path


def unzipped(archive: bytes) -> Files:
    with ZipFile(BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def zipped(files: Files) -> bytes:
    """Not compressed, since the whole compresses better than each file does."""
    archive = BytesIO()
    with ZipFile(archive, "w") as opened:
        for name in sorted(files):
            opened.writestr(ZipInfo(name), files[name])
    return archive.getvalue()


def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def xzipped(content: bytes) -> bytes:
    """A third smaller, but a browser can't read it until Python has started."""
    import lzma  # some builds of Python lack it, and must still serve

    return lzma.compress(content)
