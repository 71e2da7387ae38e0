import { verdictOf } from '@krapao/http';
import { aiErrors } from '../../../contract';
import { INTERACTION_STATUSES } from '../codes';

export interface InteractionItem {
  type: string;
  text?: string;
  uri?: string;
  /** As base64. */
  data?: string;
}

export interface Interaction {
  id: string;
  status: string;
  steps?: { type: string; content?: InteractionItem[] }[];
}

/** What the model made. The steps also repeat what it was given, and what it thought. */
export function outputOf({ status, steps = [] }: Interaction): InteractionItem[] {
  const made = steps.filter(({ type }) => type === 'model_output');
  if (verdictOf(INTERACTION_STATUSES, status) !== 'done' || made.length === 0)
    throw aiErrors.refusal('provider_failed');
  return made.flatMap(({ content = [] }) => content);
}
