import { codes, type CodeTable } from '@krapao/http';

export const REFUNDED = '4120';

/** `respCode` of a card payment, in a notification or an inquiry. */
export const PAYMENT_CODES: CodeTable = {
  // Paid; settled; refunded; and two where a refund failed, so that it is still paid.
  done: ['0000', '4045', '4110', REFUNDED, '4121', '4122'],
  // Cancelled, never started, declined by the issuer, or expired.
  refused: codes(`
    0003 0004 2002 4001-4007 4012-4015 4017 4019-4021 4023-4031 4033-4044 4047 4049 4051-4067
    4070-4073 4075-4078 4080 4081 4086-4089 4092 4093 4099 4140 5006-5014 5019 9020 9035`),
  pending: codes('0001 2001 4009'),
  // Failed inquiries and outages, approvals with a condition, disputes, and faults of our request.
  unknown: codes(`
    0999 2003 4000 4008 4010 4011 4016 4018 4022 4032 4046 4048 4050 4068 4090 4091 4094-4098
    4130-4132 4200-4205 4208 4209 5002-5005 5015-5017 5998 6012 6101-6110 7012 9004-9010 9012-9017
    9037-9042 9057-9060 9078 9080 9088-9095 9100-9110 9202 9900-9909 9990-9999`),
};

/** `respCode` of a refund. `done` only says that its `status` can be read. */
export const ACTION_CODES: CodeTable = {
  done: ['00'],
  refused: codes('02 03 10-18 30 40 41 43-48 52-54 96 97'),
  // The refund is pending, or an earlier request under the same key is.
  pending: codes('42 51'),
  // Already refunded, perhaps by this very refund; a clash of keys; a timeout; no reason given.
  unknown: codes('49 50 95 98 99'),
};

/** `status` of a refund. */
export const REFUND_STATUSES: CodeTable = {
  done: ['RF'],
  refused: codes('RFF RR RR1 RR2 RR3'),
  pending: codes('RP REFUND_PENDING'),
  unknown: [],
};

/** `status` of a payment, as to whether it is settled. One that shows a refund was settled first. */
export const SETTLEMENT_STATUSES: CodeTable = {
  done: codes('S RF RP RFF RR RR1 RR2 RR3'),
  // Voided, failed or expired: 2C2P has no money to give back.
  refused: codes('V PF AR FF IP ROE EX'),
  pending: codes('A AP RS VP'),
  unknown: codes('AE AL AM T CTS CTF PPC PFC'),
};
