import type { Db } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { AskedReads, Call, ReadAnswers } from '@krapao/protocol';
import type { Caller } from '../caller';
import { requireOwnIds } from './authenticate';
import type { Handler } from './handler';
import { parseInput } from './parse-input';

export type AnswerReads = (caller: Caller, reads: AskedReads) => Promise<ReadAnswers>;

function mayMake({ access, whileConfined }: Call, caller: Caller): boolean {
  if (access === 'public') return true;
  if (caller.kind === 'line') return access === 'line' || access === 'line-or-member';
  if (caller.kind === 'staff' || (caller.confinedTo && !whileConfined)) return false;
  return access === 'member' || access === 'line-or-member';
}

/** Answers quick reads for a caller who has been checked once for them all. */
export function readAnswerer(handlers: readonly Handler[], db: Db, keys: Keys): AnswerReads {
  const quick = new Map(
    handlers
      .filter(({ call }) => call.quick && call.readOnly && !call.looksUpMember)
      .map((handler) => [handler.call.path, handler]),
  );

  async function answer(caller: Caller, read: AskedReads[number]): Promise<ReadAnswers[number]> {
    const handler = quick.get(read.path);
    if (!handler || !mayMake(handler.call, caller)) return null;
    const { call, run } = handler;
    const isTold = call.access !== 'public' || (call.knowsMember && caller.kind === 'member');
    try {
      const input = parseInput(call.input, read.input);
      requireOwnIds(caller, read.input);
      const request = { db, input, caller: isTold ? caller : null };
      return { data: await run(request, { key: undefined, keys }) };
    } catch {
      // Whatever failed will fail again alone, where it is reported. It must not take the others along.
      return null;
    }
  }

  return async (caller, reads) => {
    const answers: ReadAnswers = [];
    // In turn, so that a request takes one connection like any other.
    for (const read of reads) answers.push(await answer(caller, read));
    return answers;
  };
}
