import { problemOf, SECTIONS, type Field, type Section } from '../../contract';
import { today, type Application, type Values } from './application';

export interface Step {
  name: 'consent' | Section | 'liveness' | 'correct' | 'review';
  fields: Field[];
}

export function stepsOf({ kind, editable, corrections }: Application): Step[] {
  if (corrections.length > 0) return [{ name: 'correct', fields: editable }];
  const { document, details, address, work } = SECTIONS[kind];
  return [
    { name: 'consent', fields: [] },
    { name: 'document', fields: [...document] },
    { name: 'details', fields: [...details] },
    { name: 'address', fields: [...address] },
    { name: 'work', fields: [...work] },
    { name: 'face', fields: ['selfie'] },
    { name: 'liveness', fields: ['liveness'] },
    { name: 'review', fields: [] },
  ];
}

/** Where a member who comes back goes on. */
export function firstUnfinished(steps: Step[], { kind }: Application, values: Values): number {
  if (!values.consent) return 0;
  const isMissing = (field: Field): unknown =>
    field === 'liveness' ? !values.liveness : problemOf(field, kind, values, today());
  const index = steps.findIndex(({ fields }) => fields.some(isMissing));
  return index < 0 ? steps.length - 1 : index;
}
