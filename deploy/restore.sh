#!/bin/sh
# Restores a backup into the empty database at DATABASE_URL and into a bucket, and checks the result.
# It needs the environment of `krapao serve`, with the keys of the day of the backup.
set -eu
[ $# -eq 2 ] || { echo "Usage: $0 <backup folder> <the bucket, as rclone names it>" >&2; exit 2; }
: "${DATABASE_URL:?is not set}"
[ -f "$1/database.dump" ] || { echo "$1 holds no finished backup." >&2; exit 1; }

# One transaction, which fails and changes nothing where Krapao's tables exist already.
pg_restore --single-transaction --no-owner --no-privileges --dbname="$DATABASE_URL" "$1/database.dump"
psql --quiet --command=analyze --dbname="$DATABASE_URL"
rclone copy "$1/files" "$2"

krapao doctor database keys files
krapao audit
