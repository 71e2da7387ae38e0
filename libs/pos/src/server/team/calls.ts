import { beforeCursor, handle, type Handler, PHONE_PAGE, toPage } from '@krapao/http';
import { memberProfile, membersView, notifyMember } from '@krapao/member/server';
import { absoluteLink } from '@krapao/protocol';
import { and, desc, eq } from 'drizzle-orm';
import { answerInvitation } from '../../contract/counter';
import { posErrors } from '../../contract/errors';
import { inviteStaff, listShifts, listTeam, removeStaff } from '../../contract/team';
import { summariseShifts } from '../counter/summary';
import { shownName } from '../names';
import { notice } from '../notices';
import type { PosContext } from '../ports';
import { shifts } from '../schema';
import { lockOwnStore, ownStore, withOwnersPin } from '../stores/as-owner';
import { lockStore } from '../stores/rows';
import { t } from '../texts';
import { endPost, invite, postOf } from './posts';
import { staff } from './schema';

export const teamCalls = ({ keys, publicUrl }: PosContext): Handler[] => [
  handle(listTeam, async (request) => {
    const { id } = await ownStore(request);
    const rows = await request.db
      .select({
        staffId: staff.id,
        role: staff.role,
        accepted: staff.accepted,
        member: memberProfile,
      })
      .from(staff)
      .innerJoin(membersView, eq(membersView.id, staff.memberId))
      .where(eq(staff.storeId, id))
      .orderBy(staff.id);
    return rows.map(({ member, ...post }) => ({ ...post, name: shownName(member) }));
  }),

  handle(listShifts, async (request) => {
    const { db, input } = request;
    const { id } = await ownStore(request);
    const rows = await db
      .select()
      .from(shifts)
      .where(and(eq(shifts.storeId, id), beforeCursor(shifts.id, input.cursor)))
      .orderBy(desc(shifts.id))
      .limit(PHONE_PAGE + 1);
    const page = toPage(rows, PHONE_PAGE, (shift) => shift.id);
    return { ...page, items: await summariseShifts(db, page.items) };
  }),

  handle(inviteStaff, (request) =>
    withOwnersPin(keys, request, async (tx, store) => {
      const { mobile, role } = request.input;
      // Or anyone could register a store, and send strangers its name as a message.
      if (store.verification !== 'verified') throw posErrors.refusal('store_not_ready');
      const memberId = await invite(tx, store, mobile, role);
      const facts = {
        name: store.name,
        role: t(`roles.${role}`),
        link: absoluteLink(publicUrl, '/cashier'),
      };
      await notifyMember(tx, memberId, notice('invited', facts, { link: '/cashier' }));
      return {};
    }),
  ),

  handle(removeStaff, (request) =>
    request.db.transaction(async (tx) => {
      const store = await lockOwnStore(tx, request);
      const [post] = await tx
        .select()
        .from(staff)
        .where(and(eq(staff.id, request.input.staffId), eq(staff.storeId, store.id)));
      if (!post) throw posErrors.refusal('staff_not_found');
      await endPost(tx, store, post.memberId);
      if (post.accepted)
        await notifyMember(tx, post.memberId, notice('removed', { name: store.name }));
      return {};
    }),
  ),

  handle(answerInvitation, ({ db, caller: { memberId }, input: { storeId, accept } }) =>
    db.transaction(async (tx) => {
      const store = await lockStore(tx, { storeId });
      const found = await tx
        .update(staff)
        .set({ accepted: true })
        .where(postOf(store.id, memberId))
        .returning();
      if (found.length === 0) throw posErrors.refusal('store_not_found');
      if (!accept) await endPost(tx, store, memberId);
      return {};
    }),
  ),
];
