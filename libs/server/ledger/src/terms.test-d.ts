// The type check is this file's test: it fails on an `@ts-expect-error` whose line compiles.
import type { Tx } from '@krapao/db';
import { commonAccounts, commonReasons, declareReasons, placeHold, post, systemAccount } from '.';
import { t } from './texts';

declare const tx: Tx;
const move = { from: 1, to: 2, amount: 1 };

await post(tx, { reason: commonReasons.refund, moves: [{ ...move, reason: commonReasons.fee }] });
await systemAccount(tx, 'baht', commonAccounts['fee-income']);
declareReasons(t, ['refund']);

// @ts-expect-error A bare string is no reason, even where it spells one.
await post(tx, { reason: 'refund', moves: [move] });
// @ts-expect-error Nor on a move.
await post(tx, { reason: commonReasons.refund, moves: [{ ...move, reason: 'tip' }] });
// @ts-expect-error Nor on a hold.
await placeHold(tx, { accountId: 1, amount: 1, reason: 'tip' });
// @ts-expect-error An account's name is no reason.
await post(tx, { reason: commonAccounts.wallet, moves: [move] });
// @ts-expect-error An account is declared too.
await systemAccount(tx, 'baht', 'tips');
// @ts-expect-error A reason needs its text.
declareReasons(t, ['tip']);
