import { handle, type Handler, type Platform } from '@krapao/http';
import { deleteItems, getChatMessages, listItems, sendToOwnChat } from '../../contract';
import { asMember } from '../as-member';
import { discardItems } from './change-items';
import { ownItems, pageOfItems } from './read-items';
import { chatMessagesOf, pushToChat } from './share';

export const itemCalls = (platform: Platform): Handler[] => [
  handle(listItems, ({ db, caller, input }) =>
    pageOfItems(db, platform.keys, caller.memberId, input),
  ),
  handle(deleteItems, async ({ db, caller: { memberId }, input }) => {
    await asMember(db, memberId, (tx) => discardItems(tx, ownItems(memberId, input.ids)));
    return {};
  }),
  handle(getChatMessages, ({ db, caller, input }) =>
    chatMessagesOf(db, platform, caller.memberId, input.ids),
  ),
  handle(sendToOwnChat, async ({ db, caller, input }) => {
    await db.transaction((tx) => pushToChat(tx, platform, caller.memberId, input.ids));
    return {};
  }),
];
