import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@krapao/protocol';
import { clientOf, type Ask } from './client';
import { diceOf } from './dice';
import { runSchedules } from './settle-down';
import { isFairRefusal, STORIES } from './stories';
import type { Stories } from './stories/story';
import { Tally } from './tally';
import { UPSETS } from './upsets';
import type { World } from './world';

const CLIENTS = 20;
const MOST_TRIES = 8;
const MOST_BETWEEN_UPSETS = 500;

export interface Played {
  /** Acknowledged calls that move value. A repeat of one does not count. */
  operations: number;
  stories: Tally;
  refusals: Tally;
}

type Card = [name: string, story: Stories[string]];

/** Endless rounds, each of every story as many times as its weight. */
function* deal(seed: string): Generator<[number, Card], never> {
  const round = Object.entries(STORIES).flatMap((card) => Array<Card>(card[1][0]).fill(card));
  for (let dealt = 0; ;)
    for (const card of diceOf(`${seed} round ${dealt}`).shuffled(round)) yield [dealt++, card];
}

/** Goes on until there have been enough operations, and every story and upset has happened. */
export async function play(world: World, seed: string, operations: number): Promise<Played> {
  const played = { operations: 0, stories: new Tally(), refusals: new Tally() };
  const deck = deal(seed);
  const tries = new Tally();
  const untold = (): string[] => Object.keys(STORIES).filter((name) => !played.stories.of(name));
  const goesOn = (): boolean =>
    world.problems.length === 0 &&
    (played.operations < operations ||
      untold().length > 0 ||
      Object.keys(UPSETS).some((name) => !world.faults.of(name)));

  async function client(): Promise<void> {
    while (goesOn()) {
      const [number, [name, [weight, story]]] = deck.next().value;
      const dice = diceOf(`${seed} story ${number}`);
      const send = clientOf(world, diceOf(`${seed} network ${number}`));
      const ask: Ask = async (caller, call, input) => {
        const result = await send(caller, call, input);
        if (call.movesValue && ++played.operations % 10_000 === 0)
          console.log(`${played.operations} operations`);
        return result;
      };
      try {
        await story({ ...world, dice, ask, member: dice.oneOf(world.members) });
        played.stories.add(name);
      } catch (error) {
        if (isFairRefusal(error)) played.refusals.add(error.code);
        else world.problems.push(`Story ${number}, ${name}: ${describe(error)}`);
      }
      tries.add(name);
      if (tries.of(name) > MOST_TRIES * weight && untold().includes(name))
        world.problems.push(`The story "${name}" is always refused.`);
    }
  }

  async function upset(): Promise<void> {
    const dice = diceOf(`${seed} upsets`);
    const between = Math.min(MOST_BETWEEN_UPSETS, operations / 20);
    while (goesOn()) {
      for (const [name, happen] of dice.shuffled(Object.entries(UPSETS))) {
        const due = played.operations + between;
        while (goesOn() && played.operations < due) await sleep(50);
        if (!goesOn()) return;
        await runSchedules(world, 'hourly');
        await happen(world, dice);
        world.faults.add(name);
      }
    }
  }

  await Promise.all([upset(), ...Array.from({ length: CLIENTS }, client)]);
  return played;
}

const describe = (error: unknown): string =>
  error instanceof Refusal ? `${error.code} ${JSON.stringify(error.details)}` : String(error);
