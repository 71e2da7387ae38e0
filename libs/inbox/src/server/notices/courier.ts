import { onlyRow } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import type { Courier, Notice } from '@krapao/member/server';
import type { Language } from '@krapao/protocol';
import { takeQuota } from '../quota/quota';

export interface NoticePush {
  to: string;
  language: Language;
  memberId: string;
  /** Null for the last notice, of the account's deletion, which is not kept. */
  noticeId: number | null;
  notice: Notice;
  at: string;
}

export const pushJob = defineJob<NoticePush>('inbox.push-notice');

// One statement, since every transfer runs it twice.
const KEEP = `
  with kept as (
    insert into inbox.notices (member_id, kind, text, link, amount, is_transfer, at)
    select id, $2, $3, $4, $5, $6, $7 from member.members_view where id = $1 and status <> 'deleted'
    returning id
  )
  select (select id from kept) as "noticeId",
    exists (select from inbox.preferences where member_id = $1 and muted ? $2) as "isMuted"`;

/** Keeps every notice, and queues the push of those that the member wants. */
export const courier: Courier = {
  async deliver(tx, { id: memberId, lineUserId: to, language }, notice) {
    const { kind, text, link = null, receipt } = notice;
    const row = [
      memberId,
      kind,
      JSON.stringify(text),
      link,
      receipt?.hundredths ?? null,
      receipt?.isTransfer ?? false,
      tx.now(),
    ];
    const { noticeId, isMuted } = onlyRow(
      await tx.query<{ noticeId: number | null; isMuted: boolean }>(KEEP, row),
    );
    if (!to || isMuted) return;
    await enqueue(tx, pushJob, {
      to,
      language,
      memberId,
      noticeId,
      notice,
      at: tx.now().toISOString(),
    });
  },
  takeRoom: (tx, pushes) => takeQuota(tx, pushes),
};
