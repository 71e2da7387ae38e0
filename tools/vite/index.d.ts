import type { UserConfig } from 'vite';

export function browserApp(
  name: string,
  loading?: {
    /** Whether its pages fetch what the libraries list under `firstScreens`. */
    hasFirstScreens?: boolean;
    /** Matches the small modules that those screens share, to make one file of them. */
    commonParts?: RegExp;
  },
): UserConfig;
export function nodeApp(name: string, input: Record<string, string>): UserConfig;
export function taskEntries(): Record<string, string>;
