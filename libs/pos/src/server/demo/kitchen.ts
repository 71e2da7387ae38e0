import { DEMO_MEMBER_IDS } from '@krapao/member/server';

export const KITCHEN = {
  storeId: 'de300000-0000-4000-8000-000000000001',
  ownerId: DEMO_MEMBER_IDS.merchant,
  name: 'ครัวสมชาย',
  colour: '#0a716b',
};
