import { handle, PHONE_PAGE, type Handler } from '@krapao/http';
import {
  getEntry,
  listEntries,
  reportBonuses,
  reportFriendBonuses,
  totalEntries,
} from '../../contract';
import { bonusesByPlan, friendBonuses } from './bonuses';
import { readEntries, readTotals } from './entries';
import { readEntry } from './entry-detail';

export const reportCalls: Handler[] = [
  handle(listEntries, ({ db, caller, input }) =>
    readEntries(db, caller.memberId, { ...input, limit: PHONE_PAGE }),
  ),
  handle(totalEntries, ({ db, caller, input }) => readTotals(db, caller.memberId, input)),
  handle(getEntry, ({ db, caller, input }) => readEntry(db, caller.memberId, input.id)),
  handle(reportBonuses, ({ db, caller, input }) =>
    bonusesByPlan(db, caller.memberId, input.period),
  ),
  handle(reportFriendBonuses, ({ db, caller, input }) =>
    friendBonuses(db, caller.memberId, input.period),
  ),
];
