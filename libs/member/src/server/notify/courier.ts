import { defineExtensionPoint, type Extension, type Tx } from '@krapao/db';
import type { MemberProfile } from '../read-member';
import type { Notice } from './define-notices';

/** Takes over what goes to members in LINE. Without one, every notice is pushed as plain text. */
export interface Courier {
  deliver(
    tx: Tx,
    to: Pick<MemberProfile, 'id' | 'lineUserId' | 'language'>,
    notice: Notice,
  ): Promise<void>;
  /** Whether the month's quota allows this many pushes of a member's own content. If so, it counts them. */
  takeRoom(tx: Tx, pushes: number): Promise<boolean>;
}

const couriers = defineExtensionPoint<Courier>('member.courier');

/** For a module's `extensions`. */
export const actAsCourier = (courier: Courier): Extension => couriers.extend(courier);

export const courierOf = (tx: Tx): Courier | undefined => couriers.read(tx)[0];
