import type { Keys } from '@krapao/keys';
import { bangkokDay } from '@krapao/thai';
import type { Card } from './find-card';

const TERM_YEARS = 5;

/** As `12/31`. A card renews itself at the end of each term, so its money is never stranded. */
export function expiryOf(card: Card, now: Date): string {
  const opened = bangkokDay(card.openedAt);
  const month = opened.slice(5, 7);
  let year = Number(opened.slice(0, 4)) + TERM_YEARS;
  while (`${year}-${month}` < bangkokDay(now).slice(0, 7)) year += TERM_YEARS;
  return `${month}/${String(year).slice(2)}`;
}

/** Derived each time, so that it is never stored. */
export function cvvOf(keys: Keys, card: Card, now: Date): string {
  const digest = keys.hash('cvv', `${card.cardNo}:${expiryOf(card, now)}`);
  return String(parseInt(digest.slice(0, 8), 16) % 1000).padStart(3, '0');
}
