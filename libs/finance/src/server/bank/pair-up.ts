import { mapInSlices } from '@krapao/load';
import { addDays } from '../days';
import { groupsOf, sumOf } from '../sum';

export interface OpenLine {
  id: number;
  day: string;
  amountSatang: number;
  text: string;
}

export interface OpenItem {
  entryId: number;
  day: string;
  account: string;
  amountSatang: number;
  /** In capitals. */
  references: string[];
  /** How many days it may take to show at the bank. */
  transitDays: number;
  viaProvider: boolean;
}

export interface Match {
  line: OpenLine;
  items: OpenItem[];
  feeSatang: number;
}

// A weekend and a holiday, for which money is late but still ours.
const GRACE_DAYS = 4;
const FEE = /ค่าธรรมเนียม|ค่าบริการ|\bfees?\b|\bcommission\b|\bcharges?\b/i;

/** The days on which the bank may show it, likeliest first. We may have heard of it a day after the bank. */
function daysFor({ day, transitDays }: OpenItem): string[] {
  const later = Array.from({ length: transitDays + GRACE_DAYS }, (_, step) => step + 1);
  return [0, ...later.slice(0, 1), -1, ...later.slice(1)].map((days) => addDays(day, days));
}

/**
 * Pairs the bank's lines with our entries, from the surest way to the least: by reference, by a day's
 * exact total, by amount and nearest day, and by a provider's day less its fee. What is left and calls
 * itself a small fee is one.
 */
export async function pairUp(
  allLines: readonly OpenLine[],
  allItems: readonly OpenItem[],
  limits: { providerFee: number; bankFee: number },
): Promise<Match[]> {
  const lines = new Set(allLines);
  const items = new Set(allItems);
  const matches: Match[] = [];
  function pair(line: OpenLine, paired: OpenItem[]): void {
    lines.delete(line);
    for (const item of paired) items.delete(item);
    matches.push({
      line,
      items: paired,
      feeSatang: sumOf(paired, (item) => item.amountSatang) - line.amountSatang,
    });
  }

  const named = new Map(
    allItems.flatMap((item) =>
      item.references.map((name) => [`${name} ${item.amountSatang}`, item] as const),
    ),
  );
  await mapInSlices(allLines, (line) => {
    const words = line.text.toUpperCase().match(/[0-9A-Z]{8,}/g) ?? [];
    const item = words
      .map((word) => named.get(`${word} ${line.amountSatang}`))
      .find((one) => one && items.has(one));
    if (item) pair(line, [item]);
  });

  async function pairDays(feeBasisPoints: number): Promise<void> {
    const ofDay = groupsOf(lines, ({ day }) => day);
    await mapInSlices(
      groupsOf(items, ({ day, account }) => `${day} ${account}`).values(),
      (group) => {
        const [first] = group;
        if (feeBasisPoints > 0 ? !first.viaProvider : group.length < 2) return;
        const total = sumOf(group, (item) => item.amountSatang);
        const mostFee =
          (sumOf(group, (item) => Math.abs(item.amountSatang)) * feeBasisPoints) / 10_000;
        const line = daysFor(first)
          .flatMap((day) => ofDay.get(day) ?? [])
          .find(
            (one) =>
              lines.has(one) && one.amountSatang <= total && total - one.amountSatang <= mostFee,
          );
        if (line) pair(line, group);
      },
    );
  }
  await pairDays(0);

  // Everything gets its likeliest day before anything gets its next, or one missing deposit would shift all like it.
  const alike = groupsOf([...lines].reverse(), ({ day, amountSatang }) => `${day} ${amountSatang}`);
  for (const viaProvider of [false, true]) {
    const waiting = [...items].filter((item) => item.viaProvider === viaProvider);
    const days = new Map(
      [...groupsOf(waiting, ({ day }) => day)].map(([day, [item]]) => [day, daysFor(item)]),
    );
    const choices = [...days.values()][0]?.length ?? 0;
    for (let choice = 0; choice < choices; choice++)
      await mapInSlices(
        waiting.filter((item) => items.has(item)),
        (item) => {
          const line = alike.get(`${days.get(item.day)?.[choice]} ${item.amountSatang}`)?.pop();
          if (line) pair(line, [item]);
        },
      );
  }

  await pairDays(limits.providerFee);
  for (const line of lines)
    if (line.amountSatang < 0 && -line.amountSatang <= limits.bankFee && FEE.test(line.text))
      pair(line, []);
  return matches;
}
