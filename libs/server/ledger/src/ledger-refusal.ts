/**
 * An account cannot do what was asked. A use case checks first, under `lockAccounts`, to refuse in
 * its own words; this is the last line, for the one that forgets.
 */
export class LedgerRefusal extends Error {
  override readonly name = 'LedgerRefusal';

  constructor(
    readonly reason: 'insufficient' | 'frozen' | 'closed' | 'not_empty' | 'hold_ended',
    readonly accountId: number,
  ) {
    super(`Ledger account ${accountId} refused: ${reason}`);
  }
}
