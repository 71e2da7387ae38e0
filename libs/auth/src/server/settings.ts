import { parsePromotionCode } from '@krapao/member/contract';
import { defineSetting } from '@krapao/settings';
import { DEFAULT_PROMOTION_CODE_KEY } from '../contract';
import { t } from './texts';

export const defaultPromotionCode = defineSetting({
  key: DEFAULT_PROMOTION_CODE_KEY,
  kind: 'text',
  label: t('settings.defaultPromotionCode'),
  // No member's code has an O.
  initial: 'KRAPAO',
  accepts: (typed) => parsePromotionCode(typed) !== null,
  public: true,
});
