import type { Extension } from '@krapao/db';
import { accountsView, type JournalDetails, newestMovements, reasonText } from '@krapao/ledger';
import {
  addToTimeline,
  findMembersBy,
  keepNotices,
  type TimelineRow,
  type TimelineSource,
} from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { deedsAbout, staffView } from '@krapao/staff/server';
import { joinTexts, localize } from '@krapao/texts';
import { formatHundredths } from '@krapao/thai';
import { and, desc, eq, lte } from 'drizzle-orm';
import { findCase, idOf, isPartyTo, MEMBERS_KINDS, numberOf } from '../cases/rows';
import { cases } from '../cases/schema';
import { notes, notices } from '../schema';
import { t } from '../texts';

interface Moved {
  at: string;
  reference: string;
  reason: string;
  status: 'success' | 'pending' | 'fail' | 'refund';
  amount: number;
  fee: number;
  details: JournalDetails;
}

const MOVED = `select to_json(at) as at, reference, reason, status, amount, fee, details
  from (${newestMovements({ where: 'at <= $2', limit: '$3' })}) moved`;

const verbatim = (text: string): Localized => ({ th: text, en: text });

const transactions: TimelineSource = async (db, { memberId, until, limit }) => {
  const rows: TimelineRow[] = [];
  for (const { id, asset } of await db
    .select()
    .from(accountsView)
    .where(eq(accountsView.ownerId, memberId))) {
    for (const { at, reference, reason, status, amount, fee, details } of await db.query<Moved>(
      MOVED,
      [id, until, limit],
    )) {
      const other = amount < 0 ? details.to : details.from;
      const parts = [
        t(`timeline.${status}`),
        ...(other
          ? [localize((language) => `${other.name[language]} ${other.number ?? ''}`.trim())]
          : []),
        ...(fee > 0 ? [t('timeline.fee', { fee: formatHundredths(fee) })] : []),
      ];
      rows.push({
        at: new Date(at),
        kind: 'transaction',
        title: reasonText(reason),
        detail: joinTexts(parts, ' · '),
        reference,
        amount,
        asset,
      });
    }
  }
  return rows;
};

const sentNotices: TimelineSource = async (db, { memberId, until, limit }) => {
  const sent = await db
    .select()
    .from(notices)
    .where(and(eq(notices.memberId, memberId), lte(notices.at, until)))
    .orderBy(desc(notices.at))
    .limit(limit);
  return sent.map(({ at, text }) => ({ at, kind: 'notice', title: text }));
};

const staffDeeds: TimelineSource = async (db, { memberId, until, limit }) =>
  (await deedsAbout(db, `member:${memberId}`, until, limit)).map(
    ({ at, action, staffName, details: { reason, note } }) => ({
      at,
      action,
      kind: 'staff',
      title: verbatim(action),
      detail: verbatim(
        [staffName, reason, note].filter((part) => typeof part === 'string').join(' · '),
      ),
    }),
  );

const staffNotes: TimelineSource = async (db, { memberId, until, limit }) => {
  const kept = await db
    .select({ note: notes, by: staffView.name })
    .from(notes)
    .innerJoin(staffView, eq(staffView.id, notes.staffId))
    .where(and(eq(notes.memberId, memberId), lte(notes.at, until)))
    .orderBy(desc(notes.at))
    .limit(limit);
  return kept.map(({ note: { at, text }, by }) => ({
    at,
    kind: 'note',
    title: verbatim(text),
    detail: verbatim(by),
  }));
};

const ownCases: TimelineSource = async (db, { memberId, until, limit }) => {
  const opened = await db
    .select()
    .from(cases)
    .where(and(isPartyTo(memberId), lte(cases.openedAt, until)))
    .orderBy(desc(cases.id))
    .limit(limit);
  return opened.map((one) => ({
    at: one.openedAt,
    kind: 'case',
    title: t(`kinds.${one.kind}`),
    detail: joinTexts(
      [
        t(one.memberId === memberId ? 'timeline.reporter' : 'timeline.holder'),
        t(`statuses.${one.status}`),
      ],
      ' · ',
    ),
    reference: numberOf(one),
  }));
};

// The last notice tells of a deletion, and must not bring the member back.
const KEEP_NOTICE = `insert into care.notices (member_id, text, at)
  select id, $2::text::jsonb, $3 from member.members_view where id = $1 and deleted_at is null`;

export const memberPageExtensions: Extension[] = [
  ...[transactions, sentNotices, staffDeeds, staffNotes, ownCases].map(addToTimeline),
  keepNotices((tx, memberId, { text }) =>
    tx.query(KEEP_NOTICE, [memberId, JSON.stringify(text), tx.now()]),
  ),
  findMembersBy(async (db, reference) => {
    const found = /^C\d{1,12}$/.test(reference) ? await findCase(db, idOf(reference)) : undefined;
    return found && MEMBERS_KINDS.includes(found.kind) ? [found.memberId] : [];
  }),
];
