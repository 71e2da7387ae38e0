import {
  getFloatProof,
  listBankExceptions,
  SIDES,
  STATEMENT_IMPORT,
} from '@krapao/finance/contract';
import { urlPathOf } from '@krapao/protocol';
import { listAlerts } from '@krapao/staff/contract';
import { bangkokDay, formatBaht } from '@krapao/thai';
import { type Comparison, disagreements } from './check-books';
import { bankMovements, legsOf, owedIn, sum, unclaimedIn } from './model/books';
import type { World } from './world';

/** The bank's balance ends at exactly what is owed, and the file lacks one deposit, which must be found. */
export async function checkFloat({ cluster, model, staff: [staff] }: World): Promise<string[]> {
  if (!staff) throw new Error('A statement takes somebody from finance.');
  const owed = owedIn(model, 'baht') + unclaimedIn(model);
  const movements = bankMovements(model);
  const missing = -(
    legsOf(model.journals, (holder) => holder === 'provider-scb').find((amount) => amount < 0) ?? 0
  );
  const today = bangkokDay(new Date());

  const compare = async (
    what: string,
    lines: number[],
    lacking: number[],
  ): Promise<Comparison[]> => {
    let balance = owed - sum(movements);
    const rows = lines.map((satang) =>
      [today, (satang / 100).toFixed(2), ((balance += satang) / 100).toFixed(2)].join(),
    );
    await fetch(`${cluster.anyReplica().url}${urlPathOf(STATEMENT_IMPORT.path)}?save=true`, {
      method: 'POST',
      headers: { authorization: `Bearer ${staff.token}` },
      body: ['Date,Amount,Balance', ...rows].join('\n'),
    });
    const [proof] = await staff.call(getFloatProof, {});
    const [atBank, inBooks] = await Promise.all(
      SIDES.map((side) => staff.call(listBankExceptions, { side })),
    );
    return [
      [`${what}, the float’s owed`, proof?.owedSatang, owed],
      [`${what}, the float’s surplus`, proof?.surplusSatang, -sum(lacking)],
      [`${what}, only at the bank`, atBank?.items.map(({ amountSatang }) => amountSatang), []],
      [
        `${what}, only in our books`,
        inBooks?.items.map(({ amountSatang }) => amountSatang),
        lacking,
      ],
    ];
  };

  const short = await compare(
    'With a deposit missing',
    movements.toSpliced(movements.indexOf(missing), 1),
    [missing],
  );
  const { items: alerts } = await staff.call(listAlerts, {});
  return disagreements([
    ...short,
    [
      'The shortfall’s alert',
      alerts.some(
        ({ subject, text }) => subject === `day:${today}` && text.en.includes(formatBaht(missing)),
      ),
      true,
    ],
    ...(await compare('With the whole statement', movements, [])),
  ]);
}
