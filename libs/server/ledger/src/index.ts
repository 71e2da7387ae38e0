export {
  isShut,
  lockAccounts,
  lockAccountsOf,
  openAccount,
  openAccounts,
  readAccount,
  setAccountStatus,
  systemAccount,
  type Account,
} from './accounts';
export {
  BY_OPERATOR,
  clearDebits,
  type Clearance,
  type ClearedDebits,
  type Debit,
} from './clearance';
export { commonAccounts, commonReasons } from './common-terms';
export { LedgerRefusal } from './ledger-refusal';
export { holdExpired, placeHold, postHold, voidHold, type Hold } from './holds';
export { placeLocks } from './locks';
export { ledgerModule } from './module';
export { MOVEMENTS, newestMovements, undoneOfEntry, undoneShareOf } from './movements';
export { post, reverse, type Journal, type Move, type Posting } from './post';
export {
  accountsView,
  entriesView,
  holdsView,
  journalsView,
  type Asset,
  type JournalDetails,
  type Party,
} from './schema';
export {
  accountText,
  declareAccounts,
  declareReasons,
  declareUndoingReasons,
  internalReasons,
  markInternal,
  reasonText,
  undoingReasons,
  type AccountName,
  type Reason,
} from './terms';
export { valueMoved, type ValueMovement } from './value-moved';
export { lastSettled, totalOwned } from './snapshots';
export { accountsWithRole, type AccountRole } from './account-roles';
export { readMonthTotals } from './month-totals';
