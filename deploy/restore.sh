#!/usr/bin/env bash
# Restores a backup into an empty database and into a bucket, holds it for finance, and checks it.
# It needs the environment of `krapao migrate` with the keys of the day of the backup, and in
# BACKUP_IDENTITY the file that age-keygen wrote.
set -euo pipefail
[ $# -eq 2 ] || { echo "Usage: $0 <backup folder> <the bucket, as rclone names it>" >&2; exit 2; }
: "${DATABASE_URL:?is not set}"
backup=$1
owner=${DATABASE_OWNER_URL:-$DATABASE_URL}

if [ -f "$backup/database.dump.age" ]; then
  : "${BACKUP_IDENTITY:?is not set. It is the file that age-keygen wrote}"
  decrypt() { age --decrypt --identity "$BACKUP_IDENTITY" "$backup/$1.age"; }
  dump() { decrypt database.dump; }
  password=$(decrypt files.key)
  export RCLONE_CONFIG_KRAPAOBACKUP_TYPE=crypt
  export RCLONE_CONFIG_KRAPAOBACKUP_REMOTE=":local:$backup/files"
  export RCLONE_CONFIG_KRAPAOBACKUP_PASSWORD=$password
  files=krapaobackup:
elif [ -f "$backup/database.dump" ]; then
  # Format 1 wrote its backups in the clear.
  dump() { cat "$backup/database.dump"; }
  files=":local:$backup/files"
else
  echo "$backup holds no finished backup." >&2
  exit 1
fi

# One transaction, so that the data is never there without its hold. It fails and changes nothing
# where Krapao's tables exist already, and a damaged dump never reaches the commit.
{
  echo 'begin;'
  dump | pg_restore --no-owner --no-privileges --file=-
  echo "insert into settings.changes (key, content, effective_from, changed_by, changed_at)
        values ('app.heldAfterRestore', '{\"value\": true}', now(), 'restore', now());
        commit;
        analyze;"
} | psql --quiet --no-psqlrc --set=ON_ERROR_STOP=1 --output=/dev/null --dbname="$owner"
rclone copy "$files" "$2"

krapao migrate
krapao hold
krapao doctor database keys files
krapao audit
