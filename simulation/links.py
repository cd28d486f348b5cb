"""Full addresses, for links that leave the browser: printed by a command, or pasted into a crowd platform."""

from django.conf import settings


def absolute(path: str) -> str:
    return (settings.FUSE_PUBLIC_URL or f"http://127.0.0.1:{_port()}") + path


def remember_port(port: int) -> None:
    """Lets other commands print links to the server that `fuse up` started."""
    (settings.FUSE_HOME / "port").write_text(str(port))


def _port() -> str:
    path = settings.FUSE_HOME / "port"
    return path.read_text() if path.exists() else "8000"
