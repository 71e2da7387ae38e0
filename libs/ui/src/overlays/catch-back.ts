interface Entry {
  /** The router numbers its history entries, from 0 for the one that the app was opened on. */
  idx?: number;
  spare?: true;
}

const entry = (): Entry => (history.state as Entry | null) ?? {};
const catchers: { at: number; onBack(): void }[] = [];
let returning = false;

/** From the first entry Back would leave the app unseen, so it gets a copy to use up. */
function keepSpare(): void {
  const { idx, spare } = entry();
  if (catchers.length > 0 && idx === 0 && !spare)
    history.pushState({ ...entry(), spare: true }, '');
}

function onPop(event: PopStateEvent): void {
  const top = catchers.at(-1);
  const { idx } = entry();
  if (returning) {
    returning = false;
  } else if (!top || idx === undefined || idx > top.at) {
    return;
  } else if (idx < top.at) {
    returning = true;
    event.stopImmediatePropagation();
    return history.go(top.at - idx);
  }
  top?.onBack();
  // For a dialog that stays, or one beneath it.
  setTimeout(keepSpare);
}

/**
 * Turns Back into a call of the latest `onBack`, until the returned function is called. The step is
 * undone before the router hears of it. An entry for each dialog would be simpler, but would be
 * left in the history whenever a dialog leads to another screen.
 */
export function catchBack(onBack: () => void): () => void {
  const catcher = { at: entry().idx ?? 0, onBack };
  catchers.push(catcher);
  keepSpare();

  return () => void catchers.splice(catchers.indexOf(catcher), 1);
}

/** Call it before the router starts: Chromium runs a window's listeners in the order they came. */
export function listenForBack(): void {
  addEventListener('popstate', onPop);
}
