import {
  apiOrigin,
  type ListQuery,
  loadUntil,
  request,
  sourceOf,
  whileInFlight,
} from '@krapao/api-client';
import { commonErrors } from '@krapao/protocol';
import { requestExport } from '../../../contract/exports';

/**
 * Every row of a list, from the server. Null means that a second person has been asked. A table
 * that a screen put together from something else has only what it shows.
 */
export async function allRows<Row>(query: ListQuery<Row>): Promise<readonly Row[] | null> {
  const source = sourceOf(query);
  if (!source) return (await loadUntil(query, () => false)).items;
  const { link } = await request(requestExport, {
    list: source.path,
    filters: source.input as Record<string, unknown>,
  });
  if (!link) return null;
  return whileInFlight(async () => {
    const response = await fetch(apiOrigin() + link.path);
    if (!response.ok) throw commonErrors.refusal('busy');
    return response.json() as Promise<Row[]>;
  });
}
