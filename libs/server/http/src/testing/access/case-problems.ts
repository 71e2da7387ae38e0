import { nothing, type Call } from '@krapao/protocol';
import * as z from 'zod/mini';
import type { AccessCases } from './cases';

const ID_FIELD = /"(ids?|key|reference|\w+Ids?)":/;

function namesAnId({ input }: Call): boolean {
  const schema = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
  return ID_FIELD.test(JSON.stringify(schema));
}

/** Where the cases and the calls do not agree. `tried` has the paths of the trespasses. */
export function caseProblems(
  calls: readonly Call[],
  { withoutIds = [], shared = [] }: Pick<AccessCases, 'withoutIds' | 'shared'>,
  tried: readonly string[],
): string[] {
  const takingInput = calls.filter(({ access, input }) => access !== 'staff' && input !== nothing);
  const known = [...withoutIds, ...shared, ...tried];
  return [
    ...takingInput
      .filter(({ path }) => !known.includes(path))
      .map(({ path }) => `${path} has no access case`),
    ...takingInput
      .filter((call) => withoutIds.includes(call.path) && namesAnId(call))
      .map(({ path }) => `${path} takes an id, so it needs a trespass`),
    ...[...withoutIds, ...shared]
      .filter((listed) => !takingInput.some(({ path }) => path === listed))
      .map((path) => `${path} is listed, but is no member’s call that takes input`),
  ];
}
