import { useState } from 'react';
import { type Itemised, portionsLeft, type Ticks } from '../../contract/receipt';
import type { RequestView, ShareView } from '../../contract/requests';

export type Dishes = NonNullable<RequestView['dishes']>;

export interface Ticking {
  /** What is on screen, which may not be saved yet. */
  mine: number[];
  /** The most of each line that the viewer could have. */
  free: number[];
  paid: number[];
  isChanged: boolean;
  set(line: number, portions: number): void;
  forget(): void;
}

/** The viewer's ticks. One that a friend has taken meanwhile comes off. */
export function useTicks({ isOwn, shares }: RequestView, { receipt, ownTicks }: Dishes): Ticking {
  const [edits, setEdits] = useState<Record<number, number>>({});
  const standing = shares.filter(({ status }) => status !== 'cancelled');
  const unpaid = standing.find(({ ticked, status }) => ticked?.isMine && status !== 'paid');
  const ticksOf = (some: ShareView[]): Ticks[] => some.map(({ ticked }) => ticked?.ticks ?? []);
  const others = standing.filter((share) => share !== unpaid);

  const saved = isOwn ? ownTicks : (unpaid?.ticked?.ticks ?? []);
  const free = portionsLeft(receipt, [isOwn ? [] : ownTicks, ...ticksOf(others)]);
  const mine = free.map((most, line) => Math.min(most, edits[line] ?? saved[line] ?? 0));
  const paidTicks = ticksOf(others.filter(({ ticked }) => ticked?.isMine));
  return {
    mine,
    free,
    paid: free.map((_most, line) => paidTicks.reduce((sum, had) => sum + (had[line] ?? 0), 0)),
    isChanged: mine.some((portions, line) => portions !== (saved[line] ?? 0)),
    set: (line, portions) => setEdits((before) => ({ ...before, [line]: portions })),
    forget: () => setEdits({}),
  };
}

/** As in `Soup 1/3, Tea`. */
export const namesOf = ({ lines }: Itemised, had: Ticks): string =>
  lines
    .flatMap(({ name, portions }, line) => {
      if (!had[line]) return [];
      return had[line] === portions ? name : `${name} ${had[line]}/${portions}`;
    })
    .join(', ');
