import { onlyRow, type Db } from '@krapao/db';

const OWN_SCHEMAS = `
  select nspname as name from pg_namespace
   where pg_has_role(nspowner, 'member') and nspname !~ '^(pg_|information_schema$|public$)'`;

/**
 * Lets the user of `servingUrl` read and write rows, and makes that user if need be. It owns
 * nothing, so it cannot alter a table or switch off a trigger. `owner` made the tables.
 */
export function admitServingRole(owner: Db, servingUrl: string): Promise<void> {
  const { username, password } = new URL(servingUrl);
  const name = decodeURIComponent(username);
  return owner.transaction(async (tx) => {
    // The server quotes, since these statements take no parameters.
    async function run(template: string, ...values: string[]): Promise<void> {
      const made = await tx.query<{ text: string }>(
        'select format($1, variadic $2::text[]) as text',
        [template, values],
      );
      await tx.script(onlyRow(made).text);
    }
    if ((await tx.query('select from pg_roles where rolname = $1', [name])).length === 0)
      await run('create role %I login password %L', name, decodeURIComponent(password));

    for (const schema of await tx.query<{ name: string }>(OWN_SCHEMAS)) {
      const rights = schema.name === 'migrations' ? 'select' : 'select, insert, update, delete';
      await run(
        `grant usage on schema %1$I to %2$I;
         grant ${rights} on all tables in schema %1$I to %2$I;
         grant usage, select on all sequences in schema %1$I to %2$I`,
        schema.name,
        name,
      );
    }
  });
}
