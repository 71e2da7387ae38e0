import { MAX_FRIENDS } from '@krapao/member/contract';
import type { Localized } from '@krapao/protocol';
import { formatHundredths } from '@krapao/thai';
import { t } from './texts';

export const causes = {
  identity: t('causes.identity'),
  future: t('causes.future'),
  tooLarge: t('causes.tooLarge'),
  repeated: (row: number): Localized => t('causes.repeated', { row }),
  otherMember: t('causes.otherMember'),
  otherPoints: (before: number): Localized =>
    t('causes.otherPoints', { amount: formatHundredths(before) }),
  noRecommender: t('causes.noRecommender'),
  circle: t('causes.circle'),
  tooManyFriends: t('causes.tooManyFriends', { max: MAX_FRIENDS }),
  notImported: t('causes.notImported'),
  sign: t('causes.sign'),
} as const;
