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

/** Many of one kind at once, by key. A key that exists keeps its body. */
export async function addRecords(
  db: Queryable,
  kind: string,
  bodies: Record<string, object>,
): Promise<void> {
  await db.query(
    `insert into sandbox.records (kind, key, body, at)
     select $1, key, value, $3 from jsonb_each($2::jsonb) on conflict do nothing`,
    [kind, JSON.stringify(bodies), db.now()],
  );
}

export async function countRecords(
  db: Queryable,
  kind: string,
  match: object,
  since: Date,
): Promise<number> {
  const [row] = await db.query<{ count: number }>(
    'select count(*)::int from sandbox.records where kind = $1 and body @> $2 and at >= $3',
    [kind, JSON.stringify(match), since],
  );
  return row?.count ?? 0;
}
