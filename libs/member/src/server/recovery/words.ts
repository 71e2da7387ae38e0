import type { Localized } from '@krapao/protocol';
import { dateTimeText } from '@krapao/texts';
import { maskMobile } from '@krapao/thai';
import { notice } from '../notices';
import type { Notice } from '../notify/define-notices';
import type { Recovery } from '../schema';
import { t } from '../texts';

/** It has no link, so that it can go by SMS. */
export function warningOf({ kind, dueAt }: Recovery): Localized {
  return t('recovery.warning', { deed: t(`recovery.deeds.${kind}`), time: dateTimeText(dueAt) });
}

export function cancellationOf({ kind }: Recovery): Notice {
  return notice('recoveryCancelled', { deed: t(`recovery.deeds.${kind}`) });
}

export function completionOf({ kind, newMobile }: Recovery): Notice {
  const outcome = t(`recovery.outcomes.${kind}`, { masked: maskMobile(newMobile ?? '') });
  return notice('recoveryDone', { outcome });
}
