import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { lockMember, notifyMember, requireMember } from '@krapao/member/server';
import { formatBaht } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { careErrors, getLimits, previewOutflow, setLimit } from '../../contract';
import { faceStandingOf, spendFaceChecks } from '../faces/standing';
import { notice } from '../notices';
import { type CarePorts, rateOf } from '../ports';
import { limits, payees } from '../schema';
import { readAllowance } from './allowance';

async function changeLimit(
  tx: Tx,
  ports: CarePorts,
  memberId: string,
  satang: number,
): Promise<void> {
  const member = await lockMember(tx, memberId);
  const { ceiling, limit } = await readAllowance(tx, ports, member);
  if (satang > ceiling)
    throw careErrors.refusal('limit_too_high', { ceiling: formatBaht(ceiling) });
  if (satang === limit) return;
  if (satang > limit) {
    if ((await faceStandingOf(tx, member)) !== 'passed')
      throw careErrors.refusal('face_check_needed');
    await spendFaceChecks(tx, memberId);
  }
  // At the ceiling they follow it, as when they are verified later.
  if (satang === ceiling) await tx.delete(limits).where(eq(limits.memberId, memberId));
  else
    await tx
      .insert(limits)
      .values({ memberId, satang })
      .onConflictDoUpdate({ target: limits.memberId, set: { satang } });
  await notifyMember(tx, member, notice('limitChanged', { limit: formatBaht(satang) }));
}

export function limitCalls(ports: CarePorts): Handler[] {
  return [
    handle(getLimits, async ({ db, caller }) => {
      const member = await requireMember(db, caller.memberId);
      const { limit, ceiling, spent, terms } = await readAllowance(db, ports, member);
      return {
        limitSatang: limit,
        ceilingSatang: ceiling,
        spentSatang: spent,
        faceCheckFromSatang: terms.faceCheckFrom,
        face: await faceStandingOf(db, member),
      };
    }),

    handle(setLimit, async ({ db, caller, input }) => {
      await db.transaction((tx) => changeLimit(tx, ports, caller.memberId, input.limitSatang));
      return {};
    }),

    handle(previewOutflow, async ({ db, caller: { memberId }, input }) => {
      const { kind, asset, amount, toCardNo = '', toStoreCode = '' } = input;
      const member = await requireMember(db, memberId);
      const satang = Math.ceil((amount * (await rateOf(db, ports, memberId, asset))) / 100);
      const { limit, spent, terms } = await readAllowance(db, ports, member, kind === 'withdrawal');
      // A number that is nobody's reads as a stranger's, so this tells nothing of other members.
      const payeeId =
        kind === 'payment'
          ? await ports.ownerOfQr?.(db, toStoreCode)
          : (input.toMemberId ?? (await ports.holderOfCard?.(db, toCardNo)));
      const paidBefore = await db.$count(
        payees,
        and(eq(payees.memberId, memberId), eq(payees.payeeId, payeeId ?? '')),
      );
      return {
        isFirstPayment: kind !== 'withdrawal' && paidBefore === 0,
        isOverLimit: spent + satang > limit,
        leftSatang: Math.max(0, limit - spent),
        face:
          kind !== 'payment' && satang >= terms.faceCheckFrom
            ? await faceStandingOf(db, member)
            : null,
      };
    }),
  ];
}
