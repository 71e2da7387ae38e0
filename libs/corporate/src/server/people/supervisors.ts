import type { Tx } from '@krapao/db';

/** Links each person to the supervisor that an import named, once both have joined. */
export async function linkSupervisors(tx: Tx, corpId: number): Promise<void> {
  await tx.query(
    `update corporate.people as person set supervisor_id = boss.member_id, awaited_supervisor = null
       from corporate.people as boss join member.members_view m on m.id = boss.member_id
      where person.corp_id = $1 and boss.corp_id = $1 and boss.status = 'joined'
        and m.mobile = person.awaited_supervisor and boss.member_id <> person.member_id`,
    [corpId],
  );
}
