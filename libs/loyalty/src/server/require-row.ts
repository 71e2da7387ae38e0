import { commonErrors } from '@krapao/protocol';

/** The row that staff named by its id. */
export function requireRow<Row>([row]: Row[]): Row {
  if (!row) throw commonErrors.refusal('not_found');
  return row;
}
