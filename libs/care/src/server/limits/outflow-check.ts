import type { Tx } from '@krapao/db';
import { enqueue } from '@krapao/jobs';
import { readAccount } from '@krapao/ledger';
import type { Outflow, OutflowCheck } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { addMs, bangkokDay, DAY_MS, formatBaht } from '@krapao/thai';
import { tendClaimJob } from '../claims/tend-claim';
import { faceStandingOf, spendFaceChecks } from '../faces/standing';
import { amountText } from '../notices';
import type { CarePorts } from '../ports';
import { judgeWithdrawal } from '../rules/judge-member';
import { LEAST_WATCHED_SATANG, limitSettings } from '../settings';
import { t } from '../texts';
import { ceilingOf, readToday, type Today } from './allowance';

/** A conversion stays the member's own, and a refund or the use of credit was counted when it was paid. */
const isCounted = ({ kind }: Pick<Outflow, 'kind'>): boolean =>
  kind === 'transfer' || kind === 'withdrawal' || kind === 'payment';

const isLargeFrom = ({ kind, satang }: Outflow, threshold: number): boolean =>
  (kind === 'transfer' || kind === 'withdrawal') && satang >= threshold;

/** A small test payment some hours ahead must not make a stranger look familiar. */
const NEW_FOR_MS = 3 * DAY_MS;

const RECORD = `
  with counted as (
    insert into care.days (member_id, day, satang) values ($1, $2, $11)
    on conflict (member_id, day) do update set satang = days.satang + excluded.satang
  ), paid as (
    insert into care.payees (member_id, payee_id, first_at)
    select $1, $4, $5 where $4::text is not null on conflict do nothing
  ), watched as (
    insert into care.movements (member_id, to_member_id, kind, satang, promo_satang, is_new, at)
    select $1, $4, $6, $3::bigint + $10::bigint, $9::bigint + $10::bigint, $4::text is not null and not exists (
      select from care.payees where member_id = $1 and payee_id = $4 and first_at <= $7), $5
    where $8
  )
  select case_id as id from care.claims where respondent_id = $4 and shortfall > 0`;

const UNDO = `update care.days set satang = greatest(0, satang - $3) where member_id = $1 and day = $2`;

/**
 * Money that has just reached a respondent is spoken for, even before its hold is placed. What a
 * store's balance lacks may have been swept, so the owner's other baht answers for it. They can
 * still move that between their own accounts, which is how they make the balance up.
 */
async function refusalForClaims(
  tx: Tx,
  { debits, kind }: Outflow,
  { owed }: Today,
): Promise<Localized | undefined> {
  for (const { accountId, asset, amount } of debits) {
    const answersForStores = asset === 'baht' && kind !== 'conversion';
    const wanted = owed
      .filter((claim) => claim.accountId === accountId || (claim.isStores && answersForStores))
      .reduce((sum, { shortfall }) => sum + shortfall, 0);
    if (wanted === 0) continue;
    const free = Math.max(0, (await readAccount(tx, accountId)).available - wanted);
    if (amount > free) return t('refusals.claimed', { free: amountText(asset, free) });
  }
  return undefined;
}

export function outflowCheck(ports: CarePorts): OutflowCheck {
  return {
    async refusal(tx, outflow, member) {
      const today = await readToday(tx, member.id);
      const claimed = await refusalForClaims(tx, outflow, today);
      // A renewal counts, but was agreed to earlier.
      if (claimed || !isCounted(outflow) || outflow.agreed) return claimed;

      const { terms } = today;
      const total = today.spent + outflow.satang;
      // Most payments are within even the lowest limit, and need not ask for the member's rating.
      if (total > Math.min(today.own ?? Infinity, terms.unverified)) {
        const isWithdrawal = outflow.kind === 'withdrawal';
        const limit = Math.min(
          today.own ?? Infinity,
          await ceilingOf(tx, ports, { member, terms, isWithdrawal }),
        );
        const left = formatBaht(Math.max(0, limit - today.spent));
        if (total > limit) return t('refusals.overLimit', { limit: formatBaht(limit), left });
      }
      if (
        isLargeFrom(outflow, terms.faceCheckFrom) &&
        (await faceStandingOf(tx, member)) !== 'passed'
      )
        return t('refusals.faceCheck', { from: formatBaht(terms.faceCheckFrom) });
      return undefined;
    },

    async record(tx, outflow, member) {
      if (!isCounted(outflow)) return;
      const { kind, satang, to, requested } = outflow;
      const { promoSatang = 0, couponSatang = 0 } = to.type === 'member' ? outflow : {};
      const { faceCheckFrom } = limitSettings;
      // The rules watch a store's nightly sweep, but a good day's takings must not use up its owner's next day.
      const isSweep = kind === 'withdrawal' && outflow.agreed;
      const mayBeLarge = !isSweep && isLargeFrom(outflow, faceCheckFrom.range?.[0] ?? 0);
      if (mayBeLarge && isLargeFrom(outflow, await readSetting(tx, faceCheckFrom)))
        await spendFaceChecks(tx, member.id);

      const waitingClaims = await tx.query<{ id: number }>(RECORD, [
        member.id,
        bangkokDay(tx.now()),
        satang,
        to.type === 'member' ? to.id : null,
        tx.now(),
        kind,
        addMs(tx.now(), -NEW_FOR_MS),
        (satang >= LEAST_WATCHED_SATANG || promoSatang + couponSatang > 0) && !requested,
        promoSatang,
        couponSatang,
        isSweep ? 0 : satang,
      ]);
      for (const { id } of waitingClaims) await enqueue(tx, tendClaimJob, { id });
    },

    async undo(tx, outflow) {
      const { memberId, at, satang } = outflow;
      if (isCounted(outflow)) await tx.query(UNDO, [memberId, bangkokDay(at), satang]);
    },

    reviewUntil: judgeWithdrawal,
  };
}
