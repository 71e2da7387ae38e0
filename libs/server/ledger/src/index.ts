export {
  lockAccounts,
  openAccount,
  readAccount,
  setAccountStatus,
  systemAccount,
  type Account,
} from './accounts';
export { LedgerRefusal } from './ledger-refusal';
export { placeHold, postHold, voidHold, type Hold } from './holds';
export { ledgerModule } from './module';
export { post, reverse, type Journal, type Move, type Posting } from './post';
export { entries, holds, journals, type Asset, type JournalDetails, type Party } from './schema';
