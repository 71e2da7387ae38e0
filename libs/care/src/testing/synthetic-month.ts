import { DAY_MS, HOUR_MS, MINUTE_MS } from '@krapao/thai';
import type { PastOutflow } from '../server/rules/replay';

export const MULE_KINDS = [
  'cash-out',
  'fan-out',
  'second layer',
  'collector',
  'structurer',
  'taken over',
  'patient',
] as const;
export type MuleKind = (typeof MULE_KINDS)[number];

export interface Month {
  /** Oldest first. */
  outflows: PastOutflow[];
  honest: string[];
  mules: Map<string, MuleKind>;
  recoveries: Map<string, number>;
}

const HONEST = 10_000;
const RINGS = 200;
const START = Date.UTC(2027, 0, 1);

/** Invented people. The shares of each habit and each kind of mule are guesses, and rest on no real data. */
export function syntheticMonth(seed: number): Month {
  let state = seed;
  const random = (): number =>
    (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
  const between = (least: number, most: number): number =>
    least + Math.floor(random() * (most - least + 1));
  /** Small values are the likelier, as with real amounts and waits. */
  const skewed = (least: number, most: number): number =>
    Math.round(least * (most / least) ** random());
  const repeat = (times: number, work: () => void): void =>
    Array.from({ length: times }).forEach(work);
  const someday = (): number =>
    START + between(0, 29) * DAY_MS + between(7 * 60, 22 * 60) * MINUTE_MS;

  const honest = Array.from({ length: HONEST }, (_, index) => `honest-${index}`);
  const anyone = (): string => `honest-${between(0, HONEST - 1)}`;
  const month: Month = { outflows: [], honest, mules: new Map(), recoveries: new Map() };
  function add(
    kind: PastOutflow['kind'],
    memberId: string,
    toMemberId: string | null,
    baht: number,
    at: number,
    isNew = false,
  ): void {
    month.outflows.push({
      kind,
      memberId,
      toMemberId,
      satang: Math.round(baht) * 100,
      promoSatang: 0,
      at,
      isNew,
    });
  }
  const withdraw = (id: string, baht: number, at: number): void =>
    add('withdrawal', id, null, baht, at);
  const payStranger = (from: string, to: string, baht: number, at: number): void =>
    add('transfer', from, to, baht, at, true);

  function live(id: string): void {
    const friends = [anyone(), anyone(), anyone()];
    repeat(between(0, 8), () =>
      add('transfer', id, friends[between(0, 2)] ?? id, skewed(40, 5000), someday()),
    );
    repeat(between(0, 2), () => payStranger(id, anyone(), skewed(50, 4000), someday()));
    repeat(between(0, 15), () => add('payment', id, anyone(), skewed(30, 2500), someday()));
    repeat(between(0, 2), () => withdraw(id, skewed(200, 15_000), someday()));
    const at = someday();
    const habit = random();
    if (habit < 0.02) {
      // Sells a phone or a motorbike to a stranger, and takes the money out within a week.
      const price = skewed(3000, 60_000);
      payStranger(anyone(), id, price, at);
      withdraw(id, price, at + skewed(10, 7 * 24 * 60) * MINUTE_MS);
    } else if (habit < 0.04) {
      // Collects for a dinner or a trip, from some people who never paid them before.
      const share = skewed(200, 3000);
      repeat(between(3, 14), () =>
        add('transfer', anyone(), id, share, at + skewed(1, 2880) * MINUTE_MS, random() < 0.5),
      );
    } else if (habit < 0.05) {
      // Sells online without a store.
      repeat(between(20, 150), () => payStranger(anyone(), id, skewed(100, 1500), someday()));
    } else if (habit < 0.06) {
      // Pays wages, now and then to someone new.
      repeat(between(3, 15), () =>
        add(
          'transfer',
          id,
          anyone(),
          skewed(3000, 12_000),
          at + between(0, 30) * MINUTE_MS,
          random() < 0.15,
        ),
      );
    } else if (habit < 0.08) {
      // Forgot their PIN.
      month.recoveries.set(id, at);
    }
  }

  function mule(kind: MuleKind): string {
    const id = `mule-${month.mules.size}`;
    month.mules.set(id, kind);
    return id;
  }

  function plantRing(): void {
    const at = someday();
    const loss = skewed(8000, 190_000);
    const soon = (): number => skewed(1, 90) * MINUTE_MS;
    const pick = random();
    if (pick < 0.35) {
      const id = mule('cash-out');
      payStranger(anyone(), id, loss, at);
      withdraw(id, loss * (0.7 + 0.3 * random()), at + soon());
    } else if (pick < 0.55) {
      const id = mule('fan-out');
      const others = between(2, 4);
      const passedOn = at + soon();
      payStranger(anyone(), id, loss, at);
      repeat(others, () => {
        const next = mule('second layer');
        payStranger(id, next, loss / (others + 1), passedOn);
        withdraw(next, loss / (others + 1), passedOn + soon());
      });
      withdraw(id, loss / (others + 1), passedOn + soon());
    } else if (pick < 0.75) {
      const id = mule('collector');
      const victims = between(6, 40);
      const price = skewed(600, 5000);
      repeat(victims, () => payStranger(anyone(), id, price, at + between(0, 600) * MINUTE_MS));
      withdraw(id, victims * price, at + 600 * MINUTE_MS + soon());
    } else if (pick < 0.85) {
      const id = mule('structurer');
      repeat(between(2, 4), () =>
        payStranger(anyone(), id, between(45_000, 49_999), at + between(0, 480) * MINUTE_MS),
      );
      withdraw(id, between(45_000, 49_900), at + 480 * MINUTE_MS + skewed(5, 600) * MINUTE_MS);
    } else if (pick < 0.95) {
      const id = mule('taken over');
      month.recoveries.set(id, at);
      withdraw(id, skewed(4000, 49_000), at + between(24, 60) * HOUR_MS);
    } else {
      const id = mule('patient');
      payStranger(anyone(), id, loss, at);
      withdraw(id, loss, at + between(4, 72) * HOUR_MS);
    }
  }

  honest.forEach(live);
  repeat(RINGS, plantRing);
  month.outflows.sort((a, b) => a.at - b.at);
  return month;
}
