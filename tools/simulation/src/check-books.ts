import * as books from '@krapao/finance/contract';
import type { TestStaff } from '@krapao/staff/testing';
import { addMs, bangkokDay, bangkokMonth, DAY_MS } from '@krapao/thai';
import {
  everything,
  expectedTax,
  legsOf,
  owedIn,
  sum,
  unclaimedIn,
  withReason,
} from './model/books';
import { type Entry, WITH_PROVIDERS } from './model/model';
import { writeUpBooks } from './settle-down';
import type { World } from './world';

/** What is compared, what the product says, and what the model does. */
export type Comparison = [what: string, found: unknown, expected: unknown];

async function taxOf(
  staff: TestStaff,
  months: string[],
): Promise<Record<'gross' | 'vat' | 'storeFeeVat' | 'ledgerVat', number>> {
  const found = { gross: 0, vat: 0, storeFeeVat: 0, ledgerVat: 0 };
  for (const month of months) {
    const summary = await staff.call(books.getTaxSummary, { month });
    found.gross += summary.accruedFeesSatang;
    found.ledgerVat += summary.ledgerVatSatang;
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await staff.call(books.listTaxReport, { month, cursor });
      for (const { number, valueSatang, vatSatang } of page.items) {
        found.gross += valueSatang + vatSatang;
        // Stores' fees are invoiced only where a run passes a month's end.
        found[number.startsWith('FEE') ? 'storeFeeVat' : 'vat'] += vatSatang;
      }
      cursor = page.nextCursor;
    }
  }
  return found;
}

async function comparisons({ model, staff: [staff] }: World): Promise<Comparison[]> {
  if (!staff) throw new Error('The books take somebody from finance.');
  const now = new Date();
  const range = { from: bangkokDay(addMs(now, -2 * DAY_MS)), to: bangkokDay(addMs(now, DAY_MS)) };
  const { rows } = await staff.call(books.getTrialBalance, range);
  const { figures } = await staff.call(books.getDashboard, range);
  const tax = await taxOf(staff, [bangkokMonth(now, -1), bangkokMonth(now)]);

  const due = expectedTax(model);
  const all = everything(model);
  const rowOf = (account: string): books.BalanceRow | undefined =>
    rows.find((row) => row.asset === 'baht' && row.account === account);
  const figure = (key: string): number => figures.find((one) => one.key === key)?.value ?? 0;
  const gained = (reason: string): number =>
    sum(
      legsOf(withReason(model, reason), (holder) => holder !== 'fee-income').filter(
        (amount) => amount > 0,
      ),
    );
  const net = (reason: string): number => sum(legsOf(withReason(model, reason), () => true));
  const feesIn = (entries: Entry[]): number =>
    sum(legsOf(entries, (holder, asset) => holder === 'fee-income' && asset === 'baht'));

  return [
    ...books.ASSETS.flatMap((asset): Comparison[] => {
      const own = rows.filter((row) => row.asset === asset);
      return [
        [
          `Debits less credits in ${asset}`,
          sum(own.map((row) => row.debitHundredths - row.creditHundredths)),
          0,
        ],
        [
          `Owners’ closing ${asset}`,
          -sum(own.map((row) => (row.owned ? row.closingHundredths : 0))),
          owedIn(model, asset),
        ],
        [
          `The dashboard’s owed ${asset}`,
          figure(`owed ${asset}`),
          owedIn(model, asset) + (asset === 'baht' ? unclaimedIn(model) : 0),
        ],
      ];
    }),
    ...[...WITH_PROVIDERS, 'bank-transfers', 'chargeback-losses', 'unclaimed-funds'].flatMap(
      (account): Comparison[] => {
        const legs = legsOf(all, (holder) => holder === account);
        return [
          [
            `Debits of ${account}`,
            rowOf(account)?.debitHundredths ?? 0,
            -sum(legs.filter((amount) => amount < 0)),
          ],
          [
            `Credits of ${account}`,
            rowOf(account)?.creditHundredths ?? 0,
            sum(legs.filter((amount) => amount > 0)),
          ],
        ];
      },
    ),
    [
      'Closing output VAT',
      -(rowOf('output-vat')?.closingHundredths ?? 0),
      due.vat + tax.storeFeeVat,
    ],
    ['The tax report’s sales, with stores’ fees', tax.gross, due.invoiced + due.storeFees],
    ['The tax report’s VAT', tax.vat, due.vat],
    ['The tax report’s VAT in the ledger', tax.ledgerVat, due.vat + tax.storeFeeVat],
    ['The dashboard’s shop revenue', figure('revenue baht sales-shop'), due.shop - due.shopVat],
    [
      'The dashboard’s fee revenue',
      figure('revenue baht fee-income'),
      feesIn(all) - due.feeVat - tax.storeFeeVat,
    ],
    [
      'The dashboard’s card transfers',
      figure('volume baht card_transfer'),
      gained('card_transfer'),
    ],
    [
      'The dashboard’s top-ups',
      figure('volume baht top_up'),
      gained('top_up') + feesIn(withReason(model, 'top_up')),
    ],
    [
      'The dashboard’s point transfers',
      figure('volume points point_transfer'),
      gained('point_transfer'),
    ],
    ['The dashboard’s bonuses', figure('costs points bonuses-paid'), net('bonus')],
    ['The dashboard’s campaigns', figure('costs points campaigns-paid'), net('campaign_points')],
    ['The dashboard’s credit used', figure('credit-paid') + figure('credit-free'), -net('ai_use')],
  ];
}

export const disagreements = (compared: readonly Comparison[]): string[] =>
  compared.flatMap(([what, found, expected]) =>
    String(found) === String(expected) ? [] : `${what}: ${String(found)}, not ${String(expected)}`,
  );

/** Compares the trial balance, the output tax report and the dashboard with the model. */
export async function checkBooks(world: World): Promise<string[]> {
  await writeUpBooks(world);
  return disagreements(await comparisons(world));
}
