"""Points Django at a throw-away data folder and database before anything reads the settings.

FUSE_TEST_DATABASE=postgresql runs the same tests on PostgreSQL, with Redis for the workers.
"""

import atexit
import os
import shutil
import tempfile

from tests.servers import Postgres

ON_POSTGRESQL = os.environ.get("FUSE_TEST_DATABASE") == "postgresql"

for name in list(os.environ):
    ours = name.startswith("FUSE_") and name != "FUSE_TEST_DATABASE"
    if ours or name in {"DATABASE_URL", "REDIS_URL"} or name.endswith("_API_KEY"):
        del os.environ[name]

os.environ["FUSE_HOME"] = tempfile.mkdtemp(prefix="fuse-tests-")
atexit.register(shutil.rmtree, os.environ["FUSE_HOME"], ignore_errors=True)
os.environ["DJANGO_SETTINGS_MODULE"] = "fuse_site.settings"
# Playwright keeps an event loop in the main thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

postgres = Postgres() if ON_POSTGRESQL else None
if postgres:
    atexit.register(postgres.remove)
    os.environ["DATABASE_URL"] = postgres.create_database("fuse")
