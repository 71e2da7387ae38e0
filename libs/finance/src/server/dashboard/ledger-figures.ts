import {
  accountsWithRole,
  accountText,
  type Asset,
  commonReasons,
  internalReasons,
  reasonText,
  undoingReasons,
} from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';
import { ASSETS } from '../../contract';
import type { FigureRow } from '../../contract/dashboard';
import { changeOf, type Flow, owedAccounts } from '../books/flows';
import { trialBalance } from '../books/trial-balance';
import { type Context, incomeAccounts } from '../context';
import { sumOf } from '../sum';
import { t } from '../texts';
import { type Figure, sumsOver } from './figure';
import { flowFigure } from './flow-figure';

/** A total for each of baht and points, and under it a figure for each part. */
function withParts(
  { group, roles }: Pick<Figure, 'roles'> & { group: 'volume' | 'revenue' | 'costs' },
  flows: readonly Flow[],
  parts: readonly { key: string; label: Localized; valueOf(flow: Flow): number }[],
  mainUnit: Asset,
): Figure[] {
  return (
    mainUnit === 'baht' ? (['baht', 'points'] as const) : (['points', 'baht'] as const)
  ).flatMap((unit) => {
    const own = flows.filter(({ asset, day }) => day && asset === unit);
    const about = { group, roles, unit, hidesWhenNil: true } as const;
    const total = {
      ...about,
      key: `${group} ${unit}`,
      label: t(`figures.total.${unit}`),
      isTotal: true,
      hidesWhenNil: unit === mainUnit ? undefined : true,
    } as const;
    return [
      flowFigure(total, own, (flow) => sumOf(parts, ({ valueOf }) => valueOf(flow))),
      ...parts.map(({ key, label, valueOf }) =>
        flowFigure({ ...about, key: `${group} ${unit} ${key}`, label }, own, valueOf),
      ),
    ];
  });
}

/** What members paid in, spent, sent or withdrew, by reason. A fee's own move, refunds and moves between one's own accounts are left out. */
function volume(context: Context, flows: readonly Flow[]): Figure[] {
  const givers = accountsWithRole('bank', 'acquirer', 'exchange');
  const takers = [...incomeAccounts(context), ...accountsWithRole('payouts', 'exchange')];
  const others: string[] = [commonReasons.fee, ...undoingReasons(), ...internalReasons()];
  const counted = flows.filter(
    (flow) =>
      flow.day &&
      !others.includes(flow.reason) &&
      (flow.fromOwned || givers.includes(flow.fromName)) &&
      (flow.toOwned || takers.includes(flow.toName)),
  );
  const parts = [...new Set(counted.map(({ reason }) => reason))].sort().map((reason) => ({
    key: reason,
    label: reasonText(reason),
    valueOf: (flow: Flow) => (flow.reason === reason ? flow.amount : 0),
  }));
  return withParts(
    { group: 'volume', roles: ['finance', 'marketing', 'risk', 'shop'] },
    counted,
    parts,
    'baht',
  );
}

const accountParts = (names: readonly string[], sign: 1 | -1): Parameters<typeof withParts>[2] =>
  names.map((account) => ({
    key: account,
    label: accountText(account),
    valueOf: (flow) => sign * changeOf(flow, (name, owned) => !owned && name === account),
  }));

/** At the end of each span. */
function owed(unit: Asset, all: readonly Flow[]): Figure {
  const flows = all.filter(({ asset }) => asset === unit);
  const isOwed = owedAccounts();
  return {
    key: `owed ${unit}`,
    group: 'owed',
    label: t(`figures.owed.${unit}`),
    unit,
    roles: ['finance'],
    over: async (_tx, spans) =>
      sumsOver(
        spans.map(({ to }) => ({ from: '', to })),
        flows.map((flow) => ({ day: flow.day, value: changeOf(flow, isOwed) })),
      ),
    async rows(tx, range) {
      const kinds = (await trialBalance(tx, range)).filter(
        (row) => row.asset === unit && isOwed(row.account, row.owned),
      );
      const items = kinds.map(({ account, name, closingHundredths }): FigureRow => ({
        id: account,
        at: null,
        title: name,
        reference: account,
        link: `/books?from=${range.from}&to=${range.to}`,
        value: 0 - closingHundredths,
      }));
      return { items, nextCursor: null };
    },
  };
}

/** They follow from the accounts' roles, so a new kind of sale, cost or balance shows by itself. */
export function ledgerFigures(context: Context, flows: readonly Flow[]): Figure[] {
  return [
    ...volume(context, flows),
    ...withParts(
      { group: 'revenue', roles: ['finance'] },
      flows,
      accountParts(incomeAccounts(context), 1),
      'baht',
    ),
    ...withParts(
      { group: 'costs', roles: ['finance', 'marketing'] },
      flows,
      accountParts(accountsWithRole('cost'), -1),
      'points',
    ),
    ...ASSETS.map((unit) => owed(unit, flows)),
  ];
}
