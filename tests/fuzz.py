"""Feeds damaged files to one of Fuse's readers, under a cap on time and memory. Not part of the suite.

    python -m tests.fuzz csv --seconds 600

A file that raises anything but InputError, or takes too long, is kept under the name that is printed.
"""

import argparse
import io
import json
import os
import random
import resource
import signal
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import django
import openpyxl

os.environ["DJANGO_SETTINGS_MODULE"] = "fuse_site.settings"
os.environ["FUSE_HOME"] = tempfile.mkdtemp(prefix="fuse-fuzz-")
django.setup()

from evaluation.importexport import importer  # noqa: E402
from evaluation.importexport.columns import Mapping  # noqa: E402
from simulation.errors import InputError  # noqa: E402
from simulation.jobs import batch_files  # noqa: E402
from simulation.llm import chat_format  # noqa: E402
from simulation.llm.types import CallError, Endpoint  # noqa: E402
from simulation.scenarios import files, shipped  # noqa: E402

SECONDS_A_FILE, MEMORY_BYTES = 5, 1500 * 2**20
PIECES = [
    *(bytes([byte]) for byte in b"\"'\\/,;\t|\r\n {}[]:-&*<>#.0"),
    *(
        b"\0",
        b"\xff\xfe",
        b"\xef\xbb\xbf",
        b"\\ud800",
        b"9" * 30,
        b"1e999",
        b"null",
        b"sep=;\n",
        b"!!",
        b"<<: ",
    ),
    *(b'r="XFD1048576"', b't="e"', b't="s"', b"<c/>", b"<row>", b"<f>", b"1048576", b"-1", b"&a ", b"*a"),
]
ROWS = [{"item": f"i{n}", "annotator": "Zoë", "label": "a", "r1": 1.5, "r2": 'a "b"\nc'} for n in range(3)]
MAPPINGS = [
    Mapping(),
    Mapping(columns={"label": "r*"}, where=["item!=i1"]),
    Mapping(columns={"item": "#1", "annotator": "#2", "label": "#3"}),
]


def mutate(data, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 3, 20])
        piece = rng.choice([b"", rng.choice(PIECES), rng.choice(PIECES), data[start:end], rng.randbytes(2)])
        data = data[:start] + piece * rng.choice([1, 1, 1, 2, 60, 3000]) + data[end:]
    return data


def mutate_inside(data, rng):
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        chosen = rng.choice(
            [name for name in old.namelist() if "theme" not in name and "docProps" not in name]
        )
        for name in old.namelist():
            new.writestr(name, mutate(old.read(name), rng) if name == chosen else old.read(name))
    return changed.getvalue()


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [list(ROWS[0]), *(list(row.values()) for row in ROWS), ["x", "#N/A", True]]:
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.create_sheet("Other").append(["note"])
    book.save(file)
    return file.getvalue()


def read_table(data, rng):
    mapping = rng.choice(MAPPINGS)
    records = importer.open_records(
        "labels", importer.open_table("labels", io.BytesIO(data), mapping), mapping
    )
    list(records)


def read_batch_line(data, rng):
    with suppress(CallError):
        chat_format.read_result(
            Endpoint("openai:m"), batch_files._parse(data.decode(errors="surrogateescape")), []
        )


def targets():
    grid = 'item,annotator,label,r1,r2\ni1,Zoë,a,1,"x, ""y""\nz"\ni2,Bo,b,2,\n'
    documents = [ROWS, {"meta": {"a": 1}, "deep": {"rows": ROWS}}, {"item": {"0": "i"}, "label": {"0": "a"}}]
    choice = {
        "message": {"content": [{"type": "text", "text": "<think>a</think>b"}]},
        "finish_reason": "stop",
    }
    body = {"choices": [choice], "usage": {"prompt_tokens": 1, "total_tokens": 2}, "model": "m"}
    lines = [{"response": {"status_code": 200, "body": body}}, {"error": {"code": 429, "message": "x"}}]
    return {
        "csv": (
            [grid.encode(), grid.replace(",", "\t").encode("utf-16"), f"Title\n\n{grid}".encode("cp1252")],
            read_table,
        ),
        "json": (
            [*(json.dumps(each).encode() for each in documents), "\n".join(map(json.dumps, ROWS)).encode()],
            read_table,
        ),
        "xlsx": ([workbook()], read_table),
        "yaml": (
            [(shipped.FOLDER / "moving-in.yaml").read_bytes()],
            lambda data, rng: files.read_streams([("f", io.BytesIO(data))]),
        ),
        "batch": ([json.dumps({"custom_id": "1"} | line).encode() for line in lines], read_batch_line),
    }


def too_slow(*_):
    raise SystemError(f"over {SECONDS_A_FILE} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=targets())
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    (seeds, read), rng = targets()[asked.reader], random.Random(asked.seed)
    kept, seen, count = Path(tempfile.mkdtemp(prefix="fuse-fuzz-")), set(), 0
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    signal.signal(signal.SIGVTALRM, too_slow)
    end = time.monotonic() + asked.seconds
    while time.monotonic() < end:
        seed, count = rng.choice(seeds), count + 1
        data = (mutate_inside if seed.startswith(b"PK") and count % 5 else mutate)(seed, rng)
        # Written first, so that a file that kills the process is there afterwards.
        (kept / "last").write_bytes(data)
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_FILE)
        try:
            with suppress(InputError):
                read(data, rng)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if (kind := repr(error)[:45]) not in seen:
                seen.add(kind)
                print((kept / "last").rename(kept / str(count)), repr(error)[:200], flush=True)
    print(f"{asked.reader}: {count:,} files, {len(seen)} kinds of failure")


if __name__ == "__main__":
    main()
