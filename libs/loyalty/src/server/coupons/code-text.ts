import { randomText } from '@krapao/keys';
import { cleanTyped } from '@krapao/thai';
import keyboard from './thai-keyboard.json';

/** Without the letters and digits that look alike. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

export const newCode = (): string => randomText(10, ALPHABET);

/** What the same keys would have typed, had the keyboard not been left in Thai. */
function onLatinKeys(typed: string): string {
  if (!/[ก-ฮ]/.test(typed)) return typed;
  return typed.replace(/./g, (key) => keyboard.latin[keyboard.thai.indexOf(key)] ?? key);
}

/** One form for every way to type a code: any case, spaces, dashes, Thai or wide digits, and O for 0. */
export function lookUpForm(typed: string): string {
  return cleanTyped(onLatinKeys(typed).normalize('NFKC'))
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}
