import type { Db } from '@krapao/db';
import { type Handler, parseInput, type ServerModule, type StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { commonErrors, type Page } from '@krapao/protocol';
import type * as z from 'zod/mini';

export interface ExportOrder {
  list: string;
  filters: Record<string, unknown>;
  caller: StaffCaller;
}

/** The list's own handler, for a caller whom it would answer. */
export function requireList(
  modules: readonly ServerModule[],
  { list, caller }: ExportOrder,
): Handler {
  const handler = modules.flatMap(({ calls = [] }) => calls).find(({ call }) => call.path === list);
  if (!handler?.call.readOnly || handler.call.access !== 'staff')
    throw commonErrors.refusal('not_found');
  const { roles = [] } = handler.call;
  if (!caller.roles.some((role) => role === 'admin' || roles.includes(role)))
    throw commonErrors.refusal('forbidden');
  return handler;
}

/** A list goes on by its `nextCursor`, or `after` its last row's id. Any other comes whole. */
export async function* pagesOf(
  db: Db,
  keys: Keys,
  { call, run }: Handler,
  { filters, caller }: ExportOrder,
): AsyncIterable<unknown[]> {
  const goesOnAfter = 'after' in (call.input as z.ZodMiniObject).shape;
  for (let place: object | undefined = {}; place;) {
    const input = parseInput(call.input, { ...filters, ...place });
    const data = await run({ db, input, caller }, { keys, key: undefined });
    if (Array.isArray(data)) {
      yield data;
      const last = data.at(-1) as { id: unknown } | undefined;
      place = goesOnAfter && last ? { after: last.id } : undefined;
    } else {
      const { items, nextCursor } = data as Partial<Page<unknown>>;
      if (!items) throw commonErrors.refusal('not_found');
      yield items;
      place = nextCursor ? { cursor: nextCursor } : undefined;
    }
  }
}
