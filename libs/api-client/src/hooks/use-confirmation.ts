import {
  commonErrors,
  requestOutcome,
  type Call,
  type CallInput,
  type CallOutput,
} from '@krapao/protocol';
import { useEffect, useState } from 'react';
import type { DraftStore } from '../state/define-draft';
import { randomKey } from '../wire/cipher';
import { useHasSession } from '../state/session';
import { isUncertain, request } from '../wire/request';
import { refreshAfter } from './refresh';

const CHECK_AGAIN_MS = 2000;

export interface Confirmation<Input> {
  /** `checking`: a reply was lost. `not_sent`: we found out that nothing moved. */
  phase: 'ready' | 'sending' | 'checking' | 'not_sent';
  refusal: Error | null;
  confirm(input: Input): Promise<void>;
}

function settle<Draft, Result>(call: Call, store: DraftStore<Draft, Result>, result: Result): void {
  store.setState({ draft: null, idempotencyKey: null, unsettled: false, result });
  void refreshAfter(call);
}

/**
 * Sends a draft under its idempotency key. When the reply is lost, or the page was reloaded while
 * waiting, it asks until the server says what happened. Success shows as the store's `result`.
 */
export function useConfirmation<C extends Call & { movesValue: true }, Draft>(
  call: C,
  store: DraftStore<Draft, CallOutput<C>>,
): Confirmation<CallInput<C>> {
  const { idempotencyKey, unsettled } = store();
  const [attempt, setAttempt] = useState<'none' | 'sending' | 'retrying' | 'not_sent'>('none');
  const [refusal, setRefusal] = useState<Error | null>(null);
  const loggedIn = useHasSession();
  const mustCheck = loggedIn && unsettled && attempt !== 'sending' && attempt !== 'retrying';

  useEffect(() => {
    if (!mustCheck || !idempotencyKey) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let active = true;
    const check = async (): Promise<void> => {
      const outcome = await request(requestOutcome, { idempotencyKey }, { background: true }).catch(
        () => null,
      );
      if (!active) return;
      if (!outcome) timer = setTimeout(check, CHECK_AGAIN_MS);
      else if (outcome.done) settle(call, store, outcome.result as CallOutput<C>);
      else {
        setAttempt('not_sent');
        // Asking has withdrawn the old key.
        store.setState({ unsettled: false, idempotencyKey: randomKey() });
      }
    };
    void check();
    return () => {
      active = false;
      clearTimeout(timer);
    };
  }, [mustCheck, idempotencyKey, call, store]);

  async function confirm(input: CallInput<C>): Promise<void> {
    if (!idempotencyKey || store.getState().unsettled) return;
    let retried = false;
    const onRetry = (): void => {
      retried = true;
      setAttempt('retrying');
    };
    setRefusal(null);
    setAttempt('sending');
    store.setState({ unsettled: true });
    try {
      settle(call, store, await request(call, input, { idempotencyKey, onRetry, refresh: 'skip' }));
    } catch (error) {
      const withdrawn = commonErrors.is(error, 'idempotency_conflict');
      // A refused retry does not say what became of the attempt before it.
      const unknown = retried || withdrawn || isUncertain(error);
      if (!isUncertain(error) && !withdrawn) setRefusal(error as Error);
      if (!unknown) store.setState({ unsettled: false });
    }
    setAttempt('none');
  }

  if (mustCheck || attempt === 'retrying') return { phase: 'checking', refusal: null, confirm };
  return { phase: attempt === 'none' ? 'ready' : attempt, refusal, confirm };
}
