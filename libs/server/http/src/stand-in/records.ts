import type { Queryable } from '@krapao/db';

/** What a stand-in remembers. It lives in the database, so it outlasts a restart. */
export interface SandboxRecord<Body> {
  key: string;
  body: Body;
  at: string;
}

export async function writeRecord(
  db: Queryable,
  kind: string,
  key: string,
  body: object,
): Promise<void> {
  await db.query(
    `insert into sandbox.records (kind, key, body, at) values ($1, $2, $3, $4)
     on conflict (kind, key) do update set body = excluded.body`,
    [kind, key, JSON.stringify(body), db.now()],
  );
}

export async function readRecord<Body>(
  db: Queryable,
  kind: string,
  key: string,
): Promise<Body | undefined> {
  const [row] = await db.query<{ body: Body }>(
    'select body from sandbox.records where kind = $1 and key = $2',
    [kind, key],
  );
  return row?.body;
}

/** The newest 100 whose body has the fields of `match`. */
export function readRecords<Body>(
  db: Queryable,
  kind: string,
  match: Partial<Body> = {},
): Promise<SandboxRecord<Body>[]> {
  return db.query(
    `select key, body, to_json(at) as at from sandbox.records
      where kind = $1 and body @> $2 order by id desc limit 100`,
    [kind, JSON.stringify(match)],
  );
}
