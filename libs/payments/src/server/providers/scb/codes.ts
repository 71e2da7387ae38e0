import { codes, type CodeTable } from '@krapao/http';

export const ABSENT = '1104';
export const DUPLICATE = '1111';
export const TOKEN_EXPIRED = '9300';

/** `status.code` of any reply. The unknown ones are about our request, or about SCB's health. */
export const REPLY_CODES: CodeTable = {
  done: ['1000'],
  refused: [ABSENT, DUPLICATE],
  pending: [],
  unknown: codes('1101-1103 1105 4101 8101 8102 8901 8902 9100 9300 9500 9503 9700 9900'),
};

export const PARTLY_PAID = '4';

/** `statusCode` of an SCB Easy link. The refused ones are cancelled, invalid and expired. */
export const LINK_STATUSES: CodeTable = {
  done: ['1', PARTLY_PAID],
  refused: codes('2 3 5'),
  pending: ['0'],
  unknown: [],
};

/** `tradeState` of WeChat Pay. SCB documents only the first, and the others are WeChat's own. */
export const TRADE_STATES: CodeTable = {
  done: ['SUCCESS'],
  refused: codes('CLOSED REVOKED PAYERROR'),
  pending: codes('NOTPAY USERPAYING'),
  unknown: ['REFUND'],
};
