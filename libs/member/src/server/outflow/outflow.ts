import type { Tx } from '@krapao/db';
import { clearDebits, type ClearedDebits } from '@krapao/ledger';
import { readSetting } from '@krapao/settings';
import { addMs, DAY_MS, formatBaht } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { memberErrors } from '../../contract';
import { coolingOffLimit, isCoolingOff, readCoolingOff } from './cooling-off';
import { outflowChecks, type Outflow, type UndoneOutflow } from './checks';
import { lockMember, requireActive, type Member } from '../read-member';
import { members, type OutflowBlock } from '../schema';

/** An officer or support has terminated them, so nothing may leave, and no refund may land. */
export function isTerminated({ status, outflowBlocks }: Member): boolean {
  return status === 'terminated' || outflowBlocks.includes('identity');
}

function requireNoOutflowBlock({ outflowBlocks }: Member): void {
  if (outflowBlocks.includes('identity')) throw memberErrors.refusal('outflow_barred');
  if (outflowBlocks.includes('debt')) throw memberErrors.refusal('debt_outstanding');
}

export async function setOutflowBlock(
  tx: Tx,
  memberId: string,
  block: OutflowBlock,
  isOn: boolean,
): Promise<void> {
  const others = (await lockMember(tx, memberId)).outflowBlocks.filter((one) => one !== block);
  await tx
    .update(members)
    .set({ outflowBlocks: isOn ? [...others, block] : others })
    .where(eq(members.id, memberId));
}

/** Credit can never become money, and a member must be rid of it to delete their account. */
function givesUpCredit({ kind, debits }: Outflow): boolean {
  return kind === 'surrender' && debits.every(({ asset }) => asset === 'credit');
}

/** Gives whether the cap that follows a recovery counts this outflow. */
async function requireWithinCoolingOff(
  tx: Tx,
  member: Member,
  { satang, agreed }: Outflow,
): Promise<boolean> {
  const coolingOff = agreed ? null : await readCoolingOff(tx, member);
  if (coolingOff && satang > coolingOff.leftSatang) {
    throw memberErrors.refusal('cooling_off_limit', {
      limit: formatBaht(await readSetting(tx, coolingOffLimit)),
      left: formatBaht(coolingOff.leftSatang),
    });
  }
  return coolingOff !== null;
}

/**
 * The one check of value that leaves at a member's wish: the ledger takes nothing from their
 * accounts without its `clearance`. Call it after locking those accounts. It holds the member's row,
 * so that no lock or loss of verification slips in before the commit, and gives the member as they
 * are now. When it refuses, it has written nothing.
 */
export async function approveOutflow(
  tx: Tx,
  asked: Outflow,
): Promise<{ member: Member; clearance: ClearedDebits }> {
  const outflow = { ...asked, debits: asked.debits.filter(({ amount }) => amount > 0) };
  const member = await lockMember(tx, outflow.memberId);
  requireActive(member);
  const approval = { member, clearance: clearDebits(outflow.debits) };
  if (outflow.satang === 0 && outflow.debits.length === 0) return approval;

  if (!givesUpCredit(outflow)) requireNoOutflowBlock(member);
  const isCapped = await requireWithinCoolingOff(tx, member, outflow);
  const checks = outflowChecks.read(tx);
  for (const check of checks) {
    const text = await check.refusal?.(tx, outflow, member);
    if (text) throw memberErrors.refusal('outflow_refused', text);
  }

  if (isCapped) {
    await tx
      .update(members)
      .set({ coolingOffSpent: member.coolingOffSpent + outflow.satang })
      .where(eq(members.id, member.id));
  }
  for (const check of checks) await check.record?.(tx, outflow, member);
  return approval;
}

/** Gives an outflow's room back to the limits that counted it. Call it once, as its hold is freed. */
export async function undoOutflow(tx: Tx, outflow: UndoneOutflow): Promise<void> {
  const member = await lockMember(tx, outflow.memberId);
  const { coolingOffUntil: until, coolingOffSpent: spent } = member;
  // One from before the cooling-off was not counted, and must not widen its cap.
  if (isCoolingOff(member, tx.now()) && until && outflow.at > addMs(until, -DAY_MS)) {
    await tx
      .update(members)
      .set({ coolingOffSpent: Math.max(0, spent - outflow.satang) })
      .where(eq(members.id, member.id));
  }
  for (const check of outflowChecks.read(tx)) await check.undo?.(tx, outflow);
}
