import { Replay } from '../server/rules/replay';
import { judgeBy, RULES } from '../server/rules/rule-book';
import { watchSettings } from '../server/settings';
import { MULE_KINDS, syntheticMonth } from './synthetic-month';

interface Verdict {
  outflows: number;
  honest: number;
  /** A case was opened on them. */
  honestHit: number;
  /** A withdrawal of theirs also had to wait. */
  honestHeld: number;
  /** A mule is stopped if its first withdrawal is held. */
  mules: { kind: string; planted: number; stopped: number }[];
}

/** What the default rules make of a synthetic month. */
export function judgeMonth(seed: number): Verdict {
  const { outflows, honest, mules, recoveries } = syntheticMonth(seed);
  const { tinyBelow, reviewHours } = watchSettings;
  const replay = new Replay({
    judge: judgeBy(RULES, {}),
    recoveries,
    tinyBelow: tinyBelow.initial,
    reviewHours: reviewHours.initial,
  });
  const wasFirstHeld = new Map<string, boolean>();
  for (const outflow of outflows) {
    replay.play(outflow);
    if (outflow.kind === 'withdrawal' && !wasFirstHeld.has(outflow.memberId))
      wasFirstHeld.set(outflow.memberId, replay.heldWithdrawals.has(outflow));
  }
  const held = new Set([...replay.heldWithdrawals].map(({ memberId }) => memberId));
  return {
    outflows: outflows.length,
    honest: honest.length,
    honestHit: honest.filter((id) => replay.firstHits.has(id)).length,
    honestHeld: honest.filter((id) => held.has(id)).length,
    mules: MULE_KINDS.map((kind) => {
      const planted = [...mules.keys()].filter((id) => mules.get(id) === kind);
      return {
        kind,
        planted: planted.length,
        stopped: planted.filter((id) => wasFirstHeld.get(id)).length,
      };
    }),
  };
}
