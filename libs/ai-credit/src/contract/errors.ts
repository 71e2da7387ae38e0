import { defineErrors } from '@krapao/protocol';

export const creditErrors = defineErrors('ai-credit', {
  price_changed: [409, 'The price has changed'],
  balance_changed: [409, 'The balance has changed'],
  welcome_claimed: [409, 'The welcome credit can be received once'],
  welcome_too_early: [
    409,
    'The welcome credit is for accounts registered from 16 June 2567 onward',
  ],
  welcome_unverified: [
    403,
    'The welcome credit needs a Thai mobile number, or a verified identity',
  ],
  trial_claimed: [409, 'The free trial can be claimed once'],
  upgrade_failed: [409, 'Upgrade failed: retry after the stated date'],
  not_on_pro: [409, 'The member is not on Pro'],
  code_not_found: [404, 'Pro code not found'],
  code_used: [409, 'This Pro code has been used'],
  code_expired: [409, 'This Pro code has expired'],
});

export const STANDING_ERRORS = ['account_locked', 'account_terminated'] as const;
