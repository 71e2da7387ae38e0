import type { Localized } from '@krapao/protocol';
import type { Setting } from '@krapao/settings';
import { DAY_MS } from '@krapao/thai';

/** How far back a rule sees, and how many movements each way. This bounds what a withdrawal reads. */
export const WINDOW_MS = DAY_MS;
export const MOST_MOVEMENTS = 500;

export interface Movement {
  /** In milliseconds. */
  at: number;
  kind: 'transfer' | 'withdrawal' | 'payment';
  satang: number;
  /** The part that promotional points or the operator's coupon paid at a store. */
  promoSatang: number;
  /** The other member, where there is one. */
  otherId: string | null;
  /** The payer first paid this receiver in the last three days. */
  isNew: boolean;
}

/** A member's last day, oldest first, without tiny amounts and requested shares. */
export interface Activity {
  now: number;
  /** Transfers only: a store's takings come from strangers by nature. */
  received: readonly Movement[];
  /** Their store's sales that promotional points paid. These are small by nature, so all of them count. */
  promoSales: readonly Movement[];
  /** With the withdrawal that is being asked for, if any. */
  sent: readonly Movement[];
  /** When they last reset their PIN or moved to another LINE account. */
  recoveredAt: number | null;
  /** Whether a rule holds the withdrawals of someone who sent them money. */
  isUnderReview(senderId: string | null): boolean;
}

export interface Rule<Term extends string = string> {
  /** Stored with each case that it opens. */
  name: string;
  title: Localized;
  terms: Record<Term, Setting<number>>;
  /** Gives why it hits. It reads nothing else, so that past days can be replayed through it. */
  judge(activity: Activity, terms: Record<Term, number>): Localized | undefined;
}

export const defineRule = <Term extends string>(rule: Rule<Term>): Rule<Term> => rule;

export const totalOf = (movements: readonly Movement[]): number =>
  movements.reduce((sum, { satang }) => sum + satang, 0);

/** How many different people are new to the member, among some transfers. */
export const strangersIn = (movements: readonly Movement[]): number =>
  new Set(
    movements
      .filter(({ kind, isNew }) => isNew && kind === 'transfer')
      .map(({ otherId }) => otherId),
  ).size;
