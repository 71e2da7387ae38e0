import { setTimeout as sleep } from 'node:timers/promises';
import type { CallInput, CallOutput, Call } from '@krapao/protocol';
import type { Ask } from '../client';
import type { Dice } from '../dice';
import type { World } from '../world';

export interface Stage extends World {
  dice: Dice;
  ask: Ask;
  /** Whom the story is about. */
  member: World['members'][number];
}

/** It tells the model of each step as soon as that is acknowledged, so a refusal may end it anywhere. */
export type Story = (stage: Stage) => Promise<void>;

/** By name, with how many of each there are in a round. */
export type Stories = Record<string, [weight: number, story: Story]>;

/** Mostly small, and now and then more than a member has. */
export const someAmount = (dice: Dice): number =>
  dice.between(1, 30) === 1 ? dice.between(100_000, 1_200_000) : dice.between(1, 20_000);

export const somebodyElse = ({ dice, members, member }: Stage): Stage['member'] =>
  dice.oneOf(members.filter((other) => other !== member));

/** For a call with no idempotency key, whose repeat after a lost reply is refused with `code`. */
export async function askOnce<C extends Call>(
  { ask }: Pick<Stage, 'ask'>,
  code: string,
  ...request: [caller: { token: string }, call: C, input: CallInput<C>]
): Promise<CallOutput<C> | undefined> {
  try {
    return await ask(...request);
  } catch (error) {
    if ((error as { code?: string }).code === code) return undefined;
    throw error;
  }
}

export const codeOf = (error: unknown): string => (error as { code?: string }).code ?? '';

/** For steps that race: each may lose with one of these refusals, and with nothing else. */
export function throwUnless(
  endings: PromiseSettledResult<unknown>[],
  codes: readonly string[],
): void {
  for (const ending of endings)
    if (ending.status === 'rejected' && !codes.includes(codeOf(ending.reason))) throw ending.reason;
}

/** Looks until it finds something, for longer than any upset lasts. */
export async function eventually<Found>(
  what: string,
  look: () => Promise<Found | undefined | false>,
): Promise<Found> {
  for (const end = Date.now() + 180_000; Date.now() < end; await sleep(200)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`It waited in vain for ${what}.`);
}

/** The same stage, about somebody whom no other story knows. */
export const withNewcomer = async (stage: Stage): Promise<Stage> => ({
  ...stage,
  member: { ...(await stage.newcomer()), shipAddressId: 0 },
});
