"""What docker-compose.yml describes, run without Docker and behind the nginx of the docs.

Commands, health checks and variables are read from those files. Only names and ports are replaced, so that
everything is on loopback.
"""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import yaml

from tests.installation import ROOT, kill_group
from tests.servers import Postgres, Redis, free_port, listens, require, wait_until

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
PASSWORD = "p@ss/word:#of%the?database"
PROVIDER_KEY = "sk-simulated-provider-key"


def install_as_the_image_does(folder):
    """Returns the folder of programs. The dependencies are borrowed, to keep this quick."""
    context = folder / "context"
    context.mkdir()
    for name in re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, context / name, ignore=shutil.ignore_patterns("__pycache__"))
        elif (ROOT / name).exists():
            shutil.copy(ROOT / name, context)
    _run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=context)
    venv.create(folder / "venv", symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv/bin/python"]
    _run(*pip, "install", "--no-deps", "--no-index", *folder.glob("*.whl"))
    packages = next((folder / "venv").glob("lib/*/site-packages"))
    (packages / "borrowed.pth").write_text(str(Path(yaml.__file__).parent.parent))
    return folder / "venv/bin"


def _run(*command, **options):
    subprocess.run(command, check=True, capture_output=True, **options)


class TeamServer:
    def __init__(self, folder, stack):
        """`stack` is the ExitStack that stops it all."""
        self.folder, self.stack = folder, stack
        self.programs = {"nginx": require("nginx"), "openssl": require("openssl")}
        self.web_port, self.http_port, self.https_port = free_port(), free_port(), free_port()
        self.url = f"https://localhost:{self.https_port}"
        self.log_path = folder / "log"
        self.redis = Redis()
        stack.callback(self.redis.stop)
        self._start_postgres()
        self.env = self._environment(install_as_the_image_does(folder))
        self.web, self.worker = (self.start(*SERVICES[name]["command"]) for name in ("web", "worker"))
        self._start_nginx()
        wait_until(lambda: listens(self.web_port) and self.is_healthy("web"))

    def _start_postgres(self):
        self.postgres = Postgres()
        self.stack.callback(self.postgres.remove)
        self.postgres.create_database("fuse")
        psql = [
            self.postgres.programs / "psql",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.postgres.port),
            "-U",
            "fuse",
        ]
        _run(*psql, "-c", f"ALTER ROLE fuse PASSWORD '{PASSWORD}'")
        self.postgres.stop()
        data = self.postgres.folder / "data"
        (data / "pg_hba.conf").write_text("host all all 127.0.0.1/32 scram-sha-256\n")
        with (data / "postgresql.conf").open("a") as settings:
            settings.write("\n".join(word for word in SERVICES["postgres"]["command"] if "=" in word))
        self.postgres.start()

    def _environment(self, programs):
        dot_env = {"POSTGRES_PASSWORD": PASSWORD, "FUSE_PUBLIC_URL": self.url, "LAB_API_KEY": PROVIDER_KEY}
        given = {
            name: re.sub(r"\$\{(\w+).*\}", lambda found: dot_env[found[1]], self._local(value))
            for name, value in SERVICES["web"]["environment"].items()
        }
        path = os.pathsep.join([str(programs), str(self.postgres.programs), os.environ["PATH"]])
        return dot_env | given | {"PATH": path, "FUSE_HOME": str(self.folder / "data")}

    def _local(self, text):
        return (
            text.replace("0.0.0.0", "127.0.0.1")
            .replace("127.0.0.1:8000", f"127.0.0.1:{self.web_port}")
            .replace("@postgres/", f"@127.0.0.1:{self.postgres.port}/")
            .replace("//redis/", f"//127.0.0.1:{self.redis.port}/")
        )

    def _command(self, words):
        words = [self._local(str(word)) for word in words]
        ports = {"fuse web": self.web_port, "pg_isready": self.postgres.port, "redis-cli": self.redis.port}
        for program, port in ports.items():
            if words[: len(program.split())] == program.split():
                words.insert(len(program.split()), "-p" if program == "redis-cli" else "--port")
                words.insert(len(program.split()) + 1, str(port))
        return words

    def _start_nginx(self):
        key, certificate = self.folder / "privkey.pem", self.folder / "fullchain.pem"
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
        _run(self.programs["openssl"], *request.split(), "-keyout", key, "-out", certificate)
        servers = (
            self._local((ROOT / "docs/nginx.conf").read_text())
            .replace("/etc/letsencrypt/live/fuse.example.org", str(self.folder))
            .replace("/var/log/nginx/fuse.log", str(self.log_path))
            .replace("https://fuse.example.org", self.url)
            .replace("fuse.example.org", "localhost")
            .replace("listen 80", f"listen 127.0.0.1:{self.http_port}")
            .replace("listen 443", f"listen 127.0.0.1:{self.https_port}")
        )
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        spools = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        main = "daemon off; master_process off; pid nginx.pid; events {}"
        (self.folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {spools}\n{servers}}}")
        self.start(self.programs["nginx"], "-p", self.folder, "-c", "nginx.conf", "-e", "stderr")
        wait_until(lambda: listens(self.https_port))

    def start(self, *words):
        with self.log_path.open("a") as log:
            process = subprocess.Popen(
                self._command(words), env=self.env, cwd=self.folder, stdout=log, stderr=log, process_group=0
            )
        self.stack.callback(kill_group, process)
        return process

    def exec(self, *words, **variables):
        """Like `docker compose exec`."""
        options = {"env": self.env | variables, "cwd": self.folder, "capture_output": True, "text": True}
        return subprocess.run(self._command(words), timeout=300, **options)

    def fuse(self, *arguments):
        result = self.exec("fuse", *arguments)
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    def is_healthy(self, service):
        return self.exec(*SERVICES[service]["healthcheck"]["test"][1:]).returncode == 0

    def log(self):
        """All that Fuse, nginx and PostgreSQL have logged."""
        return self.log_path.read_text() + (self.postgres.folder / "log").read_text()
