import { request } from '@krapao/api-client';
import type { CallInput, CallOutput } from '@krapao/protocol';
import { startJob } from '../../contract';
import { useAiStore } from '../store';

/** An order whose reply was lost keeps its key, so that sending it again charges once. */
export async function startOrder(
  input: CallInput<typeof startJob>,
): Promise<CallOutput<typeof startJob>> {
  const order = JSON.stringify(input);
  const { unanswered } = useAiStore.getState();
  const key = unanswered?.order === order ? unanswered.key : crypto.randomUUID();
  useAiStore.setState({ unanswered: { order, key } });
  const started = await request(startJob, input, { idempotencyKey: key, refresh: 'skip' });
  useAiStore.setState({ unanswered: null });
  return started;
}
