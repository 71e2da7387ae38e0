import probeUrl from './probe.js?url';

const TICK_MS = 250;
const STUCK_TICKS = 6;

/**
 * Reports when a debugger holds our probe, and when it lets go. Window sizes play no part, so a
 * keyboard, zoom or rotation cannot trip it. It counts ticks rather than time, and only between two
 * adjacent statements of the probe, so neither can a slow or sleeping phone.
 */
export function watchDevTools(onChange: (open: boolean) => void): () => void {
  const probe = new Worker(probeUrl);
  let state: 'passed' | 'asked' | 'entering' = 'passed';
  let stuckFor = 0;

  probe.addEventListener('message', ({ data }: MessageEvent<'entering' | 'passed'>) => {
    state = data;
    stuckFor = 0;
    if (state === 'passed') onChange(false);
  });
  const timer = setInterval(() => {
    if (document.hidden) return;
    if (state === 'entering' && ++stuckFor === STUCK_TICKS) onChange(true);
    if (state !== 'passed') return;
    state = 'asked';
    probe.postMessage(null);
  }, TICK_MS);

  return () => {
    clearInterval(timer);
    probe.terminate();
    onChange(false);
  };
}
