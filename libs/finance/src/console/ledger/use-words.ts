import { useT } from '../texts';

interface LedgerWords {
  reasonOf(key: string): string;
  /** Takes an account's name, with or without its owner's id and a space before it. */
  accountOf(label: string): string;
}

/** Any library may post under names of its own. One without a text is shown as it is. */
export function useLedgerWords(): LedgerWords {
  const t = useT();
  function wordsOf(group: 'reasons' | 'names', name: string): string {
    const key = `ledger.${group}.${name}`;
    const text = t(key as Parameters<typeof t>[0]);
    return text === key ? name : text;
  }
  return {
    reasonOf: (key) => wordsOf('reasons', key),
    accountOf: (label) => label.replace(/\S+$/, (name) => wordsOf('names', name)),
  };
}
