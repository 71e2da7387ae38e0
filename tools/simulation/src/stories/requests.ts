import { setTimeout as sleep } from 'node:timers/promises';
import {
  cancelShares,
  createRequest,
  divideDish,
  getRequest,
  payShare,
  splitReceipt,
  tickDishes,
} from '@krapao/wallet/contract';
import { PIN } from '../cluster/people';
import { sum } from '../model/books';
import { somebodyElse, type Stage, type Stories, throwUnless } from './story';
import { expectTransfer } from './transfers';

const RIVALS = ['share_paid', 'share_cancelled'];

/** Two friends go for each share at once, while the requester may be cancelling. */
async function splitBill(stage: Stage): Promise<void> {
  const { ask, dice, member, problems } = stage;
  const people = dice.between(2, 4);
  const totalSatang = dice.between(people, 60_000);
  const each = Math.floor(totalSatang / people);
  const { requestId } = await ask(member, createRequest, {
    totalSatang,
    split: { by: 'equally', people },
  });
  const paid: number[] = [];

  async function pay(position: number): Promise<void> {
    const payer = somebodyElse(stage);
    const { transactionId } = await ask(payer, payShare, { requestId, position, pinCode: PIN });
    paid.push(position);
    expectTransfer(stage, transactionId, { from: payer, to: member, amountSatang: each });
  }
  async function perhapsCancel(): Promise<void> {
    if (dice.between(1, 3) > 1) return;
    await sleep(dice.between(0, 200));
    await ask(member, cancelShares, { requestId });
  }

  const positions = Array.from({ length: people - 1 }, (_, index) => index + 1);
  const endings = await Promise.allSettled([
    ...positions.map(pay),
    ...positions.map(pay),
    perhapsCancel(),
  ]);
  const { shares } = await ask(member, getRequest, { requestId });
  const shown = shares.flatMap(({ status, position }) => (status === 'paid' ? position : []));
  if (String(shown) !== String(paid.toSorted((a, b) => a - b)))
    problems.push(
      `Request ${requestId} shows shares [${String(shown)}] as paid, but [${String(paid)}] were.`,
    );
  throwUnless(endings, RIVALS);
}

const AT_TABLE = [
  ...RIVALS,
  'dish_taken',
  'dish_paid',
  'portions_ticked',
  'share_changed',
  'share_expired',
];

/** More friends tick than there are portions, while the requester divides a dish again or closes the bill. */
async function splitByDish(stage: Stage): Promise<void> {
  const { ask, dice, member, problems } = stage;
  const lines = ['Soup', 'Rice', 'Tea'].map((name) => ({
    name,
    amountSatang: dice.between(1000, 20_000),
    portions: dice.between(1, 3),
  }));
  const food = sum(lines.map(({ amountSatang }) => amountSatang));
  const extras = { serviceSatang: dice.between(0, 3000), vatSatang: dice.between(0, 3000) };
  const totalSatang = food + extras.serviceSatang + extras.vatSatang;
  const { requestId } = await ask(member, splitReceipt, {
    receipt: { lines, ...extras },
    totalSatang,
  });

  const paid = new Map<number, number>();
  async function eat(payer: Stage['member']): Promise<void> {
    const dish = dice.between(0, 2);
    const ticks = lines.map((_line, index) => Number(index === dish));
    const { share } = await ask(payer, tickDishes, { requestId, ticks });
    if (!share) throw new Error('A tick made no share.');
    const { transactionId } = await ask(payer, payShare, { requestId, ...share, pinCode: PIN });
    paid.set(share.position, share.amountSatang);
    expectTransfer(stage, transactionId, {
      from: payer,
      to: member,
      amountSatang: share.amountSatang,
    });
  }
  async function meddle(): Promise<unknown> {
    await sleep(dice.between(0, 200));
    if (dice.between(1, 4) === 1) return ask(member, cancelShares, { requestId });
    return ask(member, divideDish, { requestId, line: 0, portions: dice.between(1, 4) });
  }
  const friends = new Set([1, 2, 3, 4].map(() => somebodyElse(stage)));
  const endings = await Promise.allSettled([...[...friends].map(eat), meddle()]);

  const { shares, dishes } = await ask(member, getRequest, { requestId });
  const shown = shares.filter(({ status }) => status === 'paid');
  if (shown.length !== paid.size)
    problems.push(
      `Receipt ${requestId} shows ${shown.length} shares as paid, but ${paid.size} were.`,
    );
  for (const [line, { amountSatang, portions }] of (dishes?.receipt.lines ?? []).entries()) {
    const eaters = shown.filter(({ ticked }) => ticked?.ticks[line]);
    const fair = (amountSatang * totalSatang) / food / portions;
    const isFair = eaters.every(({ position }) => Math.abs((paid.get(position) ?? 0) - fair) < 2);
    if (eaters.length > portions || !isFair)
      problems.push(`Line ${line} of receipt ${requestId} was not paid in proportion.`);
  }
  throwUnless(endings, AT_TABLE);
}

export const requests: Stories = {
  'split bill': [6, splitBill],
  'receipt split by dish': [3, splitByDish],
};
