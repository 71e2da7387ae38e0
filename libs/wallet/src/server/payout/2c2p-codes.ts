import { codes, type CodeTable } from '@krapao/http';

export const RETURNED = '8126';
export const NOT_FOUND = '8402';
export const TIMED_OUT = codes('8198 8201');

/** The bank said no, or the member's account is at fault: its name, number, status or type. */
export const OF_BENEFICIARY = codes('8102 8109 8110 8112 8118 8120 8121 8128 8129 8132 8133');
/** Our merchant id, references or set-up. In answer to an inquiry, they are about the inquiry. */
export const OF_ANY_REQUEST = codes('8103 8104 8106 8115 8117');
/** Our balance, bank code, date or other fields, or 2C2P's screening. */
const OF_OUR_ORDER = codes('8107 8108 8111 8113 8114 8116 8119 8122-8125 8131 8134-8136 8501');

/** `respCode` of a payout. */
export const PAYOUT_CODES: CodeTable = {
  done: ['8100'],
  refused: [...OF_BENEFICIARY, ...OF_ANY_REQUEST, ...OF_OUR_ORDER, RETURNED],
  // Accepted, or with 2C2P's screening.
  pending: codes('8101 8500 8502'),
  // Duplicates, whose first may be paid; outages; and codes of look-ups, files and registration.
  unknown: codes('8105 8127 8130 8180-8183 8197-8201 8401-8412'),
};
