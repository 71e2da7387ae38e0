#!/bin/sh
# Copies the database at DATABASE_URL and the files into a new folder, beside live traffic.
# The keys are not in it: keep them elsewhere. See docs/operating.md.
set -eu
[ $# -eq 2 ] || { echo "Usage: $0 <the bucket, as rclone names it> <new folder>" >&2; exit 2; }
: "${DATABASE_URL:?is not set}"
umask 077
mkdir "$2" "$2/files"

# Before the dump for files that are deleted while it runs, and after it for those that are new.
rclone copy "$1" "$2/files"
pg_dump --format=custom --file="$2/unfinished.dump" --dbname="$DATABASE_URL"
rclone copy "$1" "$2/files"

mv "$2/unfinished.dump" "$2/database.dump"
echo "The backup is in $2."
