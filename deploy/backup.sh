#!/usr/bin/env bash
# Copies the database at DATABASE_URL and the files into a new folder, beside live traffic. All of it
# is encrypted to BACKUP_RECIPIENT, an age public key, so this host cannot read what it wrote.
# Krapao's own keys are not in it: keep them elsewhere. See docs/operating.md.
set -euo pipefail
[ $# -eq 2 ] || { echo "Usage: $0 <the bucket, as rclone names it> <new folder>" >&2; exit 2; }
: "${DATABASE_URL:?is not set}"
: "${BACKUP_RECIPIENT:?is not set. It is the public key that age-keygen prints}"
umask 077
mkdir "$2" "$2/files"

# rclone encrypts the files as it copies them, under a password that only this backup has.
password=$(head -c 32 /dev/urandom | base64 | rclone obscure -)
age --recipient "$BACKUP_RECIPIENT" --output "$2/files.key.age" <<<"$password"
export RCLONE_CONFIG_KRAPAOBACKUP_TYPE=crypt
export RCLONE_CONFIG_KRAPAOBACKUP_REMOTE=":local:$2/files"
export RCLONE_CONFIG_KRAPAOBACKUP_PASSWORD=$password

# Before the dump for files that are deleted while it runs, and after it for those that are new.
rclone copy "$1" krapaobackup:
pg_dump --format=custom --dbname="$DATABASE_URL" |
  age --recipient "$BACKUP_RECIPIENT" --output "$2/unfinished.dump.age"
rclone copy "$1" krapaobackup:

mv "$2/unfinished.dump.age" "$2/database.dump.age"
echo "The backup is in $2."
