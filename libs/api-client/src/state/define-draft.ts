import { randomKey } from '../wire/cipher';
import { defineStore, type Store } from './define-store';
import { secureStorage, STORAGE_KEYS } from './secure-storage';
import { hasSession, onSessionStart } from './session';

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

/**
 * An unsettled draft's key is the only way to learn whether it was paid. So a copy outlasts logging
 * out and clearing the cache, and comes back to the same LINE account.
 */
function keepUnsettled<Draft, Result>(name: string, store: Store<DraftState<Draft, Result>>): void {
  const key = STORAGE_KEYS.unsettledPrefix + name;
  const owner = (): string | null => secureStorage.getItem(STORAGE_KEYS.lineUserId);
  store.subscribe((state, before) => {
    if (state.unsettled) secureStorage.setItem(key, JSON.stringify([owner(), state]));
    // Logging out puts the initial state back, and settles nothing.
    else if (before.unsettled && state !== store.getInitialState()) secureStorage.removeItem(key);
  });

  function restore(): void {
    const kept = JSON.parse(secureStorage.getItem(key) ?? '[]') as [
      string?,
      DraftState<Draft, Result>?,
    ];
    if (kept[1] && kept[0] === owner()) store.setState(kept[1]);
  }
  onSessionStart(restore);
  if (hasSession()) restore();
}

/** What a member is about to pay, kept across routes and reloads. `useConfirmation` sends it. */
export function defineDraft<Draft, Result>(name: string): DraftStore<Draft, Result> {
  const store = defineStore<DraftState<Draft, Result>>(
    { draft: null, idempotencyKey: null, unsettled: false, result: null },
    { persistAs: name, inMemoryOnly: ['result'] },
  );
  keepUnsettled(name, store);
  function save(draft: Draft): void {
    // What is still under way has to be settled first, under its own key.
    if (!store.getState().unsettled)
      store.setState({ draft, result: null, idempotencyKey: randomKey() });
  }
  return Object.assign(store, { save });
}
