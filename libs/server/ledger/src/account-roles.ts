/** What a system account is to the books. One without a role is only listed in them. */
export type AccountRole =
  /** Income that bears VAT. A seller's `salesAccount` needs no role to count as this. */
  | 'sales'
  /** Income, or what comes off it, with no VAT of its own. */
  | 'income'
  /** What bonuses, campaigns and the like cost us. */
  | 'cost'
  /** Members' money that is on nobody's account for now. */
  | 'owed'
  /** Money that comes into our bank account or leaves it, in full. */
  | 'bank'
  /** Money that a provider collects for us, and pays in days later less its fee. */
  | 'acquirer'
  /** Money that a provider sends out for us, and takes from our bank account with its fee. */
  | 'payouts'
  /** Where points become baht. */
  | 'exchange';

// Filled as libraries load, as the accounts' names are.
const roles = new Map<string, AccountRole>();

export function giveRoles(given: Partial<Record<string, AccountRole>>): void {
  for (const [name, role] of Object.entries(given)) if (role) roles.set(name, role);
}

/** The names of the system accounts that have one of these roles. */
export const accountsWithRole = (...wanted: AccountRole[]): string[] =>
  [...roles].flatMap(([name, role]) => (wanted.includes(role) ? name : []));
