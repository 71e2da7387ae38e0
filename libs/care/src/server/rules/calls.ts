import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Db } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { readMembers } from '@krapao/member/server';
import { commonErrors, invalidInput } from '@krapao/protocol';
import { readSettings } from '@krapao/settings';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, desc, gte, sql, type SQL } from 'drizzle-orm';
import { listRules, tryRule } from '../../contract/risk';
import { movements } from '../schema';
import { watchSettings } from '../settings';
import { t } from '../texts';
import { recoveryOf } from './judge-member';
import { type PastOutflow, Replay } from './replay';
import type { Rule } from './rule';
import { judgeBy, readRuleValues, RULES, type RuleValues } from './rule-book';

const MOST_REPLAYED = 200_000;
const SLICE = 2000;
const EXAMPLES = 20;

/** The newest that fit, oldest first. They are read in slices, so that other calls get their turn. */
async function readPast(db: Db, since: Date): Promise<PastOutflow[]> {
  const past: PastOutflow[] = [];
  let before: SQL | undefined;
  while (past.length < MOST_REPLAYED) {
    const slice = await db
      .select()
      .from(movements)
      .where(and(gte(movements.at, since), before))
      .orderBy(desc(movements.at), desc(movements.id))
      .limit(SLICE);
    past.push(...slice.map((row) => ({ ...row, at: row.at.getTime() })));
    const last = slice[SLICE - 1];
    if (!last) break;
    before = sql`(${movements.at}, ${movements.id}) < (${last.at}::timestamptz, ${last.id}::bigint)`;
  }
  return past.reverse();
}

async function readRecoveries(db: Db, past: PastOutflow[]): Promise<Map<string, number | null>> {
  const ids = [
    ...new Set(past.filter(({ kind }) => kind === 'withdrawal').map(({ memberId }) => memberId)),
  ];
  const recoveries = new Map<string, number | null>();
  while (ids.length > 0)
    for (const member of await readMembers(db, ids.splice(0, SLICE)))
      recoveries.set(member.id, recoveryOf(member));
  return recoveries;
}

function requireInRange({ terms }: Rule, values: RuleValues): void {
  for (const [key, value] of Object.entries(values)) {
    const [min, max] = Object.values(terms).find((setting) => setting.key === key)?.range ?? [1, 0];
    if (value < min || value > max) throw invalidInput(`values.${key}`, t('rules.outOfRange'));
  }
}

const tallyOf = ({
  firstHits,
  heldWithdrawals,
}: Replay): { members: number; withdrawals: number } => ({
  members: firstHits.size,
  withdrawals: heldWithdrawals.size,
});

export const ruleCalls: Handler[] = [
  handle(listRules, async ({ db }) => {
    const values = await readRuleValues(db);
    return RULES.map(({ name, title, terms }) => ({
      name,
      title,
      terms: Object.values(terms).map(
        ({ key, label, kind, initial, range: [min, max] = [0, 0] }) => ({
          key,
          label,
          kind,
          min,
          max,
          value: values[key] ?? initial,
        }),
      ),
    }));
  }),

  handle(tryRule, async ({ db, input: { name, days, values } }) => {
    const rule = RULES.find((declared) => declared.name === name);
    if (!rule) throw commonErrors.refusal('not_found');
    requireInRange(rule, values);
    const since = addMs(db.now(), -days * DAY_MS);
    const past = await readPast(db, since);
    const inForce = await readRuleValues(db);
    const terms = {
      ...(await readSettings(db, watchSettings)),
      only: name,
      recoveries: await readRecoveries(db, past),
    };
    const present = new Replay({ ...terms, judge: judgeBy(RULES, inForce) });
    const proposed = new Replay({ ...terms, judge: judgeBy(RULES, { ...inForce, ...values }) });
    for (const [index, outflow] of past.entries()) {
      present.play(outflow);
      proposed.play(outflow);
      if (index % SLICE === 0) await yieldToOthers();
    }
    return {
      present: tallyOf(present),
      proposed: tallyOf(proposed),
      activeMembers: present.accounts.size,
      from: (past[0] && past.length >= MOST_REPLAYED ? new Date(past[0].at) : since).toISOString(),
      examples: [...proposed.firstHits]
        .slice(-EXAMPLES)
        .map(([memberId, { at, why }]) => ({ memberId, why, at: new Date(at).toISOString() })),
    };
  }),
];
