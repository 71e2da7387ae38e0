import fc from 'fast-check';
import { afterEach, vi } from 'vitest';

// A worker runs one file after another, and none may see the state of the last.
vi.resetModules();
vi.restoreAllMocks();
vi.unstubAllGlobals();
vi.useRealTimers();

fc.configureGlobal({ seed: Number(process.env.SEED ?? 2567) });

if (typeof document !== 'undefined') {
  await import('@testing-library/jest-dom/vitest');
  const { cleanup, configure } = await import('@testing-library/react');
  // Screens wait for a real server, on a machine that may be busy.
  configure({ asyncUtilTimeout: 30_000 });
  afterEach(cleanup);
  // jsdom's own are on the prototype, so these are the devices that an earlier file gave it.
  for (const device of Object.getOwnPropertyNames(navigator))
    Reflect.deleteProperty(navigator, device);
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, '', '/');
  // jsdom brings its own byte arrays, which the server beside it would not recognise.
  globalThis.Uint8Array = Object.getPrototypeOf(Buffer);
  globalThis.ArrayBuffer = Buffer.alloc(0).buffer.constructor as typeof ArrayBuffer;
  // jsdom has no layout to scroll.
  window.scrollTo = () => undefined;
}
