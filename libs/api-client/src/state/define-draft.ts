import { randomKey } from '../wire/cipher';
import { defineStore, type Store } from './define-store';

interface DraftState<Draft, Result> {
  draft: Draft | null;
  /** Belongs to this draft alone, so that a result can never be another draft's. */
  idempotencyKey: string | null;
  /** It has been sent, and we have not learnt what became of it. */
  unsettled: boolean;
  /** Of the draft that just went through. */
  result: Result | null;
}

export type DraftStore<Draft, Result> = Store<DraftState<Draft, Result>> & {
  save(draft: Draft): void;
};

/** What a member is about to pay, kept across routes and reloads. `useConfirmation` sends it. */
export function defineDraft<Draft, Result>(name: string): DraftStore<Draft, Result> {
  const store = defineStore<DraftState<Draft, Result>>(
    { draft: null, idempotencyKey: null, unsettled: false, result: null },
    { persistAs: name, inMemoryOnly: ['result'] },
  );
  function save(draft: Draft): void {
    // What is still under way has to be settled first, under its own key.
    if (!store.getState().unsettled)
      store.setState({ draft, result: null, idempotencyKey: randomKey() });
  }
  return Object.assign(store, { save });
}
