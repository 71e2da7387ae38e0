import type { Platform } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { quotaMb } from '@krapao/media/server';
import type { ModuleWithPayments, Payments } from '@krapao/payments/server';
import { notAbove } from '@krapao/settings';
import { creditCalls, type CorporateCredit } from './calls';
import { creditDemo } from './demo';
import { creditPersonalData } from './personal-data';
import { batchCalls } from './pro/batch-calls';
import { proCalls } from './pro/calls';
import { CODE_PURPOSE } from './pro/free-months';
import { keepUpPlans } from './pro/upkeep';
import { deliverCredit, sellers } from './sell';
import { creditSettings } from './settings';

export function aiCreditModule(
  { keys }: Platform,
  payments: Payments,
  corporateCredit?: CorporateCredit,
): ModuleWithPayments {
  return {
    name: 'ai-credit',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...creditCalls(keys, payments, corporateCredit),
      ...proCalls(keys),
      ...batchCalls(keys),
    ],
    workers: [
      deliverCredit,
      onSchedule('20 * * * *', 'ai-credit.plans', (db) => keepUpPlans(db, payments)),
    ],
    sellers,
    settings: Object.values(creditSettings),
    settingRules: [notAbove(quotaMb, creditSettings.proStorageMb)],
    sealed: { 'ai_credit.codes.encrypted': CODE_PURPOSE },
    personalData: creditPersonalData(keys),
    demo: creditDemo(keys, payments),
  };
}
