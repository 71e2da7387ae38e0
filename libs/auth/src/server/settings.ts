import { parsePromotionCode } from '@krapao/member/contract';
import { defineSetting } from '@krapao/settings';
import { DEFAULT_PROMOTION_CODE_KEY } from '../contract';

export const defaultPromotionCode = defineSetting({
  key: DEFAULT_PROMOTION_CODE_KEY,
  kind: 'text',
  label: {
    th: 'รหัสโปรโมชันสำหรับผู้ที่ไม่มีผู้แนะนำ (A-Z หรือ 0-9 จำนวน 6 ตัว)',
    en: 'Promotion code of those whom nobody invited (6 of A-Z or 0-9)',
  },
  // No member's code has an O.
  initial: 'KRAPAO',
  accepts: (typed) => parsePromotionCode(typed) !== null,
  public: true,
});
