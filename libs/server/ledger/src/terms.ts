import type { Localized } from '@krapao/protocol';
import { type AccountRole, giveRoles } from './account-roles';

declare const declared: unique symbol;

/** Why value moved. It is stored with each entry, so a name never changes. */
export type Reason = string & { [declared]: 'reason' };

/** What an account is for. With its owner and asset, it identifies the account. */
export type AccountName = string & { [declared]: 'account' };

type Kind = 'reasons' | 'accounts';

/** A library's `t`. Its type says which names have a text, so one without cannot be declared. */
type Texts<Group extends Kind, Name extends string> = (key: `ledger.${Group}.${Name}`) => Localized;

// Filled as libraries load, so a term cannot be used without being known here.
const known: Record<Kind, Map<string, Localized>> = { reasons: new Map(), accounts: new Map() };
const reasonsOfTests = new Set<string>();
const undoing = new Set<string>();
const internal = new Set<string>();

function register<Group extends Kind, Name extends string>(
  kind: Group,
  t: Texts<Group, Name>,
  names: readonly Name[],
): object {
  for (const name of names) {
    const text = t(`ledger.${kind}.${name}`);
    const earlier = known[kind].get(name) ?? text;
    if (earlier.th !== text.th || earlier.en !== text.en)
      throw new Error(
        `The ledger already knows ${name} as “${earlier.en}”. Use the same texts, or another name.`,
      );
    known[kind].set(name, text);
  }
  return Object.fromEntries(names.map((name) => [name, name]));
}

/**
 * The reasons that a library posts under, with their texts at `ledger.reasons.<name>`. Two
 * libraries may share one, if their texts agree.
 */
export function declareReasons<const Name extends string>(
  t: Texts<'reasons', NoInfer<Name>>,
  names: readonly Name[],
): Record<Name, Reason> {
  return register('reasons', t, names) as Record<Name, Reason>;
}

/** The same for those that give back what an earlier journal moved. A posting must then name it. */
export function declareUndoingReasons<const Name extends string>(
  t: Texts<'reasons', NoInfer<Name>>,
  names: readonly Name[],
): Record<Name, Reason> {
  for (const name of names) undoing.add(name);
  return declareReasons<Name>(t, names);
}

export const undoingReasons = (): Reason[] => [...undoing] as Reason[];

/** Marks those that move value between one owner's own accounts, which is no business done. */
export function markInternal(...reasons: Reason[]): void {
  for (const reason of reasons) internal.add(reason);
}

export const internalReasons = (): Reason[] => [...internal] as Reason[];

/** Or the original would go on reading as if it stood. */
export function requireUndoneNamed(reason: string, undoes: string | undefined): void {
  if (undoing.has(reason) === (undoes !== undefined)) return;
  throw new TypeError(
    undoes === undefined
      ? `${reason} undoes an earlier journal. Name it in \`undoes\`.`
      : `${reason} undoes nothing. Declare it with declareUndoingReasons.`,
  );
}

/** Like `declareReasons`, for its system accounts and its members' accounts, at `ledger.accounts.<name>`. */
export function declareAccounts<const Name extends string>(
  t: Texts<'accounts', NoInfer<Name>>,
  names: readonly Name[],
  roles: Partial<Record<NoInfer<Name>, AccountRole>> = {},
): Record<Name, AccountName> {
  giveRoles(roles);
  return register('accounts', t, names) as Record<Name, AccountName>;
}

/** Stops what the types cannot: a cast, or a reason that was read from data. */
export function requireDeclared(reason: string): void {
  if (!known.reasons.has(reason) && !reasonsOfTests.has(reason))
    throw new TypeError(`No library declares the ledger reason ${reason}.`);
}

/** Any name as a reason, for a test that stands in for a library which it does not load. */
export function testReason(name: string): Reason {
  reasonsOfTests.add(name);
  return name as Reason;
}

/** The ledger outlives a library, so a name that none declares is spelt out: `gift_card` is "Gift card". */
function textOf(kind: Kind, name: string): Localized {
  const spelt = name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');
  return known[kind].get(name) ?? { th: spelt, en: spelt };
}

export const reasonText = (reason: string): Localized => textOf('reasons', reason);
export const accountText = (name: string): Localized => textOf('accounts', name);
