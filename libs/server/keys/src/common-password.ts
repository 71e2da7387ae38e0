import type { ZxcvbnFactory } from '@zxcvbn-ts/core';

// Judging takes time that grows quickly with the length.
const JUDGED_LENGTH = 40;

let loading: Promise<{ judge: ZxcvbnFactory; listed: Set<string> }> | undefined;

async function load(): NonNullable<typeof loading> {
  const { ZxcvbnFactory } = await import('@zxcvbn-ts/core');
  const { adjacencyGraphs: graphs, dictionary } = await import('@zxcvbn-ts/language-common');
  return {
    judge: new ZxcvbnFactory({ graphs, dictionary, maxLength: JUDGED_LENGTH }),
    listed: new Set(dictionary['passwords-common']),
  };
}

/** On zxcvbn's list of leaked passwords in any case, or within its first thousand guesses. */
export async function isCommonPassword(password: string): Promise<boolean> {
  const { judge, listed } = await (loading ??= load());
  return listed.has(password.toLowerCase()) || judge.check(password).score === 0;
}
