import type { Env } from '@krapao/http';
import { randomDigits } from '@krapao/keys';

/** The stand-ins' addresses and keys are public, and `krapao serve` takes only private ones. */
export interface Rehearsal {
  env: Env;
  /** Turns the private values in a request back into those that a stand-in knows. */
  toSandbox(text: string): string;
}

export function rehearsalOf(sandboxEnv: Env): Rehearsal {
  const swaps = [
    ['/sandbox/services/', '/outside/'],
    ['sandbox-', `${randomDigits(24)}-`],
  ] as const;
  const toPrivate = (text = ''): string =>
    swaps.reduce((changed, [known, own]) => changed.replace(known, own), text);
  return {
    env: Object.fromEntries(
      Object.entries(sandboxEnv).map(([name, value]) => [name, toPrivate(value)]),
    ),
    toSandbox: (text) =>
      swaps.reduce((changed, [known, own]) => changed.replaceAll(own, known), text),
  };
}
