"""Fuse behind a connection pooler, and with a Redis that speaks TLS."""

import os
import subprocess
import sys

import pytest

from tests.files.examples import ITEMS
from tests.installation import ROOT, Installation
from tests.servers import Postgres, free_port, listens, require, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture
def start():
    processes = []

    def start(command, port, **options):
        processes.append(
            subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
        )
        wait_until(lambda: listens(port))

    yield start
    for process in processes:
        process.kill()
        process.wait()


def test_fuse_works_behind_pgbouncer_in_transaction_mode(start, tmp_path, model_server, request):
    program, port, postgres = require("pgbouncer"), free_port(), Postgres()
    request.addfinalizer(postgres.remove)
    postgres.create_database("pooled")
    (postgres.folder / "pgbouncer.ini").write_text(
        f"[databases]\npooled = host=127.0.0.1 port={postgres.port} user=fuse\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        # Nothing outlasts a transaction, as when each goes to another connection.
        "pool_mode = transaction\nserver_reset_query = DISCARD ALL\nserver_reset_query_always = 1\n"
    )
    start([program, "pgbouncer.ini"], port, cwd=postgres.folder, user=postgres.user)
    fuse = Installation(tmp_path, DATABASE_URL=f"postgresql://fuse@127.0.0.1:{port}/pooled")
    model_server.respond = lambda request: "Answer: 1"
    (tmp_path / "items.csv").write_text(ITEMS)

    fuse.run("import", "items", "pilot", "items.csv")
    fuse.run("model", "add", "m", "--id", "openai-compatible:m", "--base-url", model_server.url)
    fuse.run("evaluate", "pilot", "--model", "m")
    fuse.run("backup", "backup.zip")
    fuse.run("restore", "backup.zip", "--replace")
    assert (
        len(fuse.run("export", "responses", "pilot", "--format", "jsonl", "-o", "-").stdout.splitlines()) == 2
    )


def test_the_certificate_of_rediss_is_checked(start, tmp_path):
    port, key, certificate = free_port(), tmp_path / "key.pem", tmp_path / "certificate.pem"
    names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    subprocess.run(
        [
            require("openssl"),
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            "-keyout",
            key,
            "-out",
            certificate,
            *names,
        ],
        check=True,
        capture_output=True,
    )
    tls = [
        "--tls-port",
        str(port),
        "--tls-cert-file",
        certificate,
        "--tls-key-file",
        key,
        "--tls-auth-clients",
        "no",
    ]
    start([require("redis-server"), "--port", "0", "--bind", "127.0.0.1", "--save", "", *tls], port)

    def connect(url):
        code = "from fuse_site.celery import app; app.connection().ensure_connection(max_retries=0)"
        env = os.environ | {"REDIS_URL": url}
        return subprocess.run([sys.executable, "-c", code], env=env, cwd=ROOT, capture_output=True, text=True)

    assert "certificate verify failed" in connect(f"rediss://localhost:{port}/0").stderr
    assert "mismatch" in connect(f"rediss://127.0.0.1:{port}/0?ssl_ca_certs={certificate}").stderr
    assert connect(f"rediss://localhost:{port}/0?ssl_ca_certs={certificate}").returncode == 0
