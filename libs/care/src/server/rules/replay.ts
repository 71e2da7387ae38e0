import { HOUR_MS } from '@krapao/thai';
import { MOST_MOVEMENTS, type Movement, WINDOW_MS } from './rule';
import type { Hit, Judge } from './rule-book';

export interface PastOutflow extends Omit<Movement, 'otherId'> {
  memberId: string;
  toMemberId: string | null;
}

export interface ReplayTerms {
  judge: Judge;
  tinyBelow: number;
  reviewHours: number;
  recoveries: ReadonlyMap<string, number | null>;
  /** Counts only this rule's cases. The others still run, since one rule may build on another. */
  only?: string;
}

interface Account {
  received: Movement[];
  sent: Movement[];
  promoSales: Movement[];
  judgedUpTo: number;
  heldUntil: number;
  isCounted: boolean;
}

/** Runs past outflows through the rules, oldest first, as if no case were ever cleared early. */
export class Replay {
  readonly firstHits = new Map<string, Hit & { at: number }>();
  readonly heldWithdrawals = new Set<PastOutflow>();
  readonly accounts = new Map<string, Account>();

  constructor(private readonly terms: ReplayTerms) {}

  play(outflow: PastOutflow): void {
    const { memberId, toMemberId, kind, at, satang } = outflow;
    const counts = satang >= this.terms.tinyBelow;
    if (counts) this.add(memberId, 'sent', { ...outflow, otherId: toMemberId });
    if (counts && kind === 'transfer' && toMemberId)
      this.add(toMemberId, 'received', { ...outflow, otherId: memberId });
    if (outflow.promoSatang > 0 && toMemberId)
      this.add(toMemberId, 'promoSales', { ...outflow, otherId: memberId });
    const payer = this.accounts.get(memberId);
    if (kind === 'withdrawal' && payer?.isCounted && payer.heldUntil > at)
      this.heldWithdrawals.add(outflow);
  }

  private add(
    memberId: string,
    side: 'received' | 'sent' | 'promoSales',
    movement: Movement,
  ): void {
    const now = movement.at;
    const account = this.accounts.get(memberId) ?? {
      received: [],
      sent: [],
      promoSales: [],
      judgedUpTo: 0,
      heldUntil: 0,
      isCounted: false,
    };
    this.accounts.set(memberId, account);
    account[side].push(movement);
    const since = Math.max(account.judgedUpTo, now - WINDOW_MS);
    for (const list of [account.received, account.sent, account.promoSales])
      while (list.length > MOST_MOVEMENTS || (list[0] && list[0].at <= since)) list.shift();
    if (account.heldUntil > now) return;

    const recovery = this.terms.recoveries.get(memberId) ?? 0;
    const hits = this.terms.judge({
      isUnderReview: (senderId) => (this.accounts.get(senderId ?? '')?.heldUntil ?? 0) > now,
      ...account,
      now,
      recoveredAt: recovery > account.judgedUpTo ? recovery : null,
    });
    if (hits.length === 0) return;
    const hit = hits.find(({ rule }) => rule.name === (this.terms.only ?? rule.name));
    account.isCounted = hit !== undefined;
    account.judgedUpTo = now;
    account.heldUntil = now + this.terms.reviewHours * HOUR_MS;
    if (hit && !this.firstHits.has(memberId)) this.firstHits.set(memberId, { ...hit, at: now });
  }
}
