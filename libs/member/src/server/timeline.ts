import { defineExtensionPoint, type Extension, type Queryable, type Tx } from '@krapao/db';
import type { Asset } from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';
import { and, desc, eq, lte } from 'drizzle-orm';
import { securityEvents } from './schema';
import { t } from './texts';

/** One thing that happened to a member, as staff see it. */
export interface TimelineRow {
  at: Date;
  kind: 'transaction' | 'payment' | 'order' | 'notice' | 'security' | 'staff' | 'note' | 'case';
  title: Localized;
  detail?: Localized;
  reference?: string;
  /** In hundredths. It is negative where it left an account. */
  amount?: number;
  asset?: Asset;
  /** A payment that its provider can be asked about. */
  paymentId?: string;
  /** The audit log's action, whose label the console has. */
  action?: string;
}

export interface TimelineSpan {
  memberId: string;
  /** Rows of this very time count too. */
  until: Date;
  limit: number;
}

/** Gives the newest `limit` rows of a span. */
export type TimelineSource = (db: Queryable, span: TimelineSpan) => Promise<TimelineRow[]>;

const sources = defineExtensionPoint<TimelineSource>('member.timeline');

/** For a module's `extensions`. */
export const addToTimeline = (source: TimelineSource): Extension => sources.extend(source);

export const timelineSourcesOf = (tx: Tx): TimelineSource[] => sources.read(tx);

export const securityTimeline = addToTimeline(async (db, { memberId, until, limit }) => {
  const events = await db
    .select()
    .from(securityEvents)
    .where(and(eq(securityEvents.memberId, memberId), lte(securityEvents.at, until)))
    .orderBy(desc(securityEvents.id))
    .limit(limit);
  return events.map(({ at, kind, outcome, address }) => ({
    at,
    kind: 'security',
    title: t(`timeline.kinds.${kind}`),
    detail: t(`timeline.outcomes.${outcome}`),
    reference: address ?? undefined,
  }));
});
