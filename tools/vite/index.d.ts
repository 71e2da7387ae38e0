import type { UserConfig } from 'vite';

export function browserApp(
  name: string,
  loading?: {
    /** By route, the sources that its page asks for at once. */
    preloaded?: Record<string, RegExp[]>;
    /** Each makes one file of the sources that match, with what they import and no earlier one took. */
    together?: RegExp[];
    /** The modules of the first bundle before which the browser gets a turn. */
    pauseBefore?: RegExp[];
  },
): UserConfig;
export function nodeApp(name: string, input: Record<string, string>): UserConfig;
