import { createHash } from 'node:crypto';

export interface Dice {
  /** A whole number, with both ends included. */
  between(least: number, most: number): number;
  oneOf<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** The same name always rolls the same numbers. */
export function diceOf(name: string): Dice {
  let rolls = 0;
  const roll = (): number =>
    createHash('sha256').update(`${name}:${rolls++}`).digest().readUInt32BE() / 2 ** 32;
  const between: Dice['between'] = (least, most) => least + Math.floor(roll() * (most - least + 1));
  return {
    between,
    oneOf: <T>(items: readonly T[]) => items[between(0, items.length - 1)] as T,
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: roll() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
