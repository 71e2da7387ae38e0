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
export { LedgerRefusal } from './ledger-refusal';
export { holdExpired, placeHold, postHold, voidHold, type Hold } from './holds';
export { ledgerModule } from './module';
export { MOVEMENTS, newestMovements } from './movements';
export { FEE, post, reverse, type Journal, type Move, type Posting } from './post';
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
  reasonText,
  type AccountName,
  type Reason,
} from './terms';
