from argparse import ArgumentParser
from typing import Any

from fuse_site import logs
from simulation import processes
from simulation.cli import FuseCommand, whole_number


class Command(FuseCommand):
    help = "Start the web server alone, for a team server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: 127.0.0.1)")
        parser.add_argument("--port", type=whole_number(1, 65535), default=8000, help="default: 8000")
        parser.add_argument("--processes", type=whole_number(1, 64), default=2, help="default: 2")

    def handle(self, *args: Any, **options: Any) -> None:
        from fuse_site.server import WebServer

        logs.speak_up()
        processes.end_with_parent()
        WebServer(options["host"], options["port"], options["processes"]).run()
