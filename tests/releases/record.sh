#!/usr/bin/env bash
# Records this version's files for test_releases.py. Run it once for a release, from the project's root.
set -euo pipefail
python=${PYTHON:-.venv/bin/python}
folder=tests/releases/$(sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)
mkdir "$folder"
FUSE_HOME=$(mktemp -d)
export FUSE_HOME DATABASE_URL=
trap 'rm -r "$FUSE_HOME"' EXIT

"$python" -m benchmarks.simulated --scenarios 3 --realizations 1 --variants 1 --labels 90 --labels-per-item 3 \
  --models 2 --thorough-models 1 --conversations 6 --words 10
for kind in items labels responses; do
  "$python" manage.py export "$kind" simulated -o "$folder/$kind.xlsx"
done
"$python" manage.py report simulated --json > "$folder/report.json"
# The starter's prompts would take megabytes, so one scenario's stand for them all.
"$python" manage.py shell -v 0 -c "Job.objects.exclude(key__startswith='scraped-car').update(messages=[])"
"$python" manage.py backup "$folder/backup.zip"
