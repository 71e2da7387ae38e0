import { checkRoutes } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  leadElsewhere: [
    '/kyc',
    '/kyc/adjust',
    '/kyc/pending',
    '/kyc/riskChange',
    '/kyc/terminate',
    '/kyc_adjust',
    '/kyc_national',
    '/kyc_national/adjust',
    '/kyc_national/success',
  ],
});
