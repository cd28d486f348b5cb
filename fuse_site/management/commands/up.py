from argparse import ArgumentParser
from typing import Any

from fuse_site import accounts, server
from simulation.cli import FuseCommand, whole_number
from simulation.http import absolute_url


class Command(FuseCommand):
    help = "Start the web server and a worker on this machine. Ctrl-C stops both."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=whole_number(1, 65535), default=8000, help="default: 8000")

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        server.check_port_is_free(port)
        server.run_with_worker(port, on_ready=self.greet)

    def greet(self) -> None:
        self.say(f"Fuse is running at {absolute_url('/')} (Ctrl-C stops it).")
        if admin := accounts.first_admin():
            self.say(f"This link signs you in as '{admin.username}', once:")
            self.stdout.write(accounts.sign_in_link(admin))
            self.stdout.flush()
