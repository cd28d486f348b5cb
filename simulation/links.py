"""Full addresses, for links that leave the browser: printed by a command, or pasted into a crowd platform."""

from django.conf import settings


def absolute(path: str) -> str:
    return (settings.FUSE_PUBLIC_URL or _remembered()) + path


def remember_server(port: int) -> None:
    """Lets commands in another terminal, which may lack FUSE_PUBLIC_URL, print links to this server."""
    (settings.FUSE_HOME / "address").write_text(settings.FUSE_PUBLIC_URL or f"http://127.0.0.1:{port}")


def _remembered() -> str:
    path = settings.FUSE_HOME / "address"
    return path.read_text() if path.exists() else "http://127.0.0.1:8000"
