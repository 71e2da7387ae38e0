import { CSV_TYPE, toCsv } from '@krapao/csv';
import type { Db } from '@krapao/db';
import {
  defineDownload,
  type Download,
  type DownloadFile,
  handle,
  type Handler,
} from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { reasonText } from '@krapao/ledger';
import { mapInSlices } from '@krapao/load';
import type { CallInput } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { recordAudit } from '@krapao/staff/server';
import {
  addMs,
  BANGKOK_OFFSET_MS,
  bangkokMonth,
  formatHundredths,
  startOfBangkokMonth,
} from '@krapao/thai';
import { count } from 'drizzle-orm';
import { getLists, getReportLink } from '../../contract/risk';
import { reportFrom } from '../settings';
import { listed } from './schema';

type Params = CallInput<typeof getReportLink>;

interface Line {
  at: string;
  reference: string;
  reason: string;
  memberId: string;
  name: string;
  otherId: string | null;
  asset: string;
  amount: number;
  cases: string | null;
}

// `offset 0` keeps the planner to each account's index, so that only the month is read.
const linesOf = (cases: string, where: string): string => `
  select to_json(e.at) as at, j.reference, e.reason, m.id as "memberId", other.owner_id as "otherId",
    concat_ws(' ', m.first_name_en, m.last_name_en) as name, a.asset, e.amount, ${cases} as cases
  from ledger.accounts_view a join member.members_view m on m.id = a.owner_id
  cross join lateral (
    select * from ledger.entries_view where account_id = a.id and at >= $1 and at < $2 offset 0) e
  join ledger.journals_view j on j.id = e.journal_id
  join ledger.accounts_view other on other.id = e.other_account_id
  where a.asset <> 'credit' and ${where} order by e.id`;

/** Whom staff found against: by a rule or a list, or as the receiver of a scam. */
const SUSPECTS = `
  with suspects as (
    select coalesce(claim.respondent_id, c.member_id) as id, string_agg('C' || c.id, ' ' order by c.id) as cases
    from care.cases c left join care.claims claim on claim.case_id = c.id
    where c.status = 'upheld' and c.kind in ('rule', 'screening', 'scam') and c.closed_at >= $1 group by 1)`;

const THRESHOLD = linesOf('null', `a.asset = 'baht' and abs(e.amount) >= $3`);
const SUSPICIOUS =
  SUSPECTS +
  linesOf('(select cases from suspects where id = m.id)', 'm.id in (select id from suspects)');

const HEADERS = [
  'time',
  'reference',
  'type',
  'member id',
  'name',
  'direction',
  'other member id',
  'asset',
  'amount',
  'cases',
];

async function renderReport(db: Db, { kind, month }: Params): Promise<DownloadFile> {
  const span = [month, bangkokMonth(`${month}-15`, 1)].map(startOfBangkokMonth);
  const lines = await (kind === 'threshold'
    ? db.query<Line>(THRESHOLD, [...span, await readSetting(db, reportFrom)])
    : db.query<Line>(SUSPICIOUS, span));
  const rows = await mapInSlices(
    lines,
    ({ at, reference, reason, memberId, name, otherId, asset, amount, cases }) => [
      `${addMs(new Date(at), BANGKOK_OFFSET_MS).toISOString().slice(0, 19)}+07:00`,
      reference,
      reasonText(reason).en,
      memberId,
      name,
      amount < 0 ? 'out' : 'in',
      otherId ?? '',
      asset,
      formatHundredths(Math.abs(amount)),
      cases ?? '',
    ],
  );
  return { name: `${kind}-${month}.csv`, type: CSV_TYPE, body: toCsv([HEADERS, ...rows]) };
}

export const reportFile = (keys: Keys): Download<Params> =>
  defineDownload(keys, 'careRisk/reportFile', renderReport);

export function screeningCalls(report: Download<Params>): Handler[] {
  return [
    handle(getLists, async ({ db }) => {
      const lists = await db
        .select({ list: listed.list, entries: count(), importedAt: listed.importedAt })
        .from(listed)
        .groupBy(listed.list, listed.importedAt);
      return lists.map((one) => ({ ...one, importedAt: one.importedAt.toISOString() }));
    }),

    handle(getReportLink, async ({ db, caller, input }) => {
      await db.transaction((tx) =>
        recordAudit(tx, caller, {
          action: `care.export-${input.kind}`,
          subject: `month:${input.month}`,
        }),
      );
      return report.link(db.now(), input);
    }),
  ];
}
