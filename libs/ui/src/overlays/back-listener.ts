/** Filled in once a dialog has loaded, which keeps the rest out of the first bundle. */
export const back: { onPop?(event: PopStateEvent): void } = {};

/** Call it before the router starts: Chromium runs a window's listeners in the order they came. */
export function listenForBack(): void {
  addEventListener('popstate', (event) => back.onPop?.(event));
}
