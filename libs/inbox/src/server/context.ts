import type { Queryable, Tx } from '@krapao/db';
import type { Env } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { LineApi } from '@krapao/messaging';
import type { PaymentFacts, Payments } from '@krapao/payments/server';
import type { AppLink, Language, Localized } from '@krapao/protocol';

/** Gives the placeholder for a value of a statement, cast to a type. */
export type Bind = (value: unknown, type: string) => string;

type OrderState =
  'waiting' | 'paid' | 'packed' | 'shipped' | 'delivered' | 'returned' | 'cancelled' | 'timeout';

/** Each is left out where its domain is not running. */
export interface InboxPorts {
  /** In satang. Undefined without a card. */
  usableBalance?(db: Queryable, memberId: string): Promise<number | undefined>;
  /** In hundredths, as is the next. */
  usablePoints?(db: Queryable, memberId: string): Promise<number>;
  pointsEarnedOn?(
    db: Queryable,
    sale: Pick<PaymentFacts, 'category' | 'bonusSatang' | 'pointsSatang'>,
    at: Date,
  ): Promise<number>;
  usableCoupons?(db: Queryable, memberId: string): Promise<{ name: Localized }[]>;
  lastOrderOf?(
    db: Queryable,
    memberId: string,
  ): Promise<{ status: OrderState; placedAt: Date; link: AppLink } | undefined>;
  cases?: {
    hasOpen(db: Queryable, memberId: string): Promise<boolean>;
    /** Adds to the member's case from the chat, and opens one if none is under way. */
    write(
      tx: Tx,
      memberId: string,
      text: string,
    ): Promise<{ number: string; link: AppLink; entryId: number }>;
    unsay(tx: Tx, entryId: number, language: Language): Promise<void>;
  };
  audiences?: {
    list(db: Queryable): Promise<{ id: number; name: string }[]>;
    /** A condition in SQL on the member `m`. */
    test(db: Queryable, id: number, bind: Bind): Promise<string>;
  };
  isAppPath?(path: string): boolean;
}

export interface Context extends InboxPorts {
  env: Env;
  keys: Keys;
  payments: Payments;
  line: LineApi;
  /** The address that opens a route inside LINE. */
  linkTo(link: AppLink): string;
}
