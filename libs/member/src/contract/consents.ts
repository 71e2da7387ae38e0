export const CONSENT_PURPOSES = ['terms', 'privacy', 'marketing'] as const;
export type ConsentPurpose = (typeof CONSENT_PURPOSES)[number];
