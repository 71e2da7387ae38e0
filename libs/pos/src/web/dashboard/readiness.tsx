import { useAction } from '@krapao/api-client';
import { memberErrors } from '@krapao/member/contract';
import { useErrorText } from '@krapao/i18n';
import { ButtonLink, ListRow, Notice, Panel, Section, showError, showToast } from '@krapao/ui';
import { BadgeCheck, Clock, QrCode } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createStandingQr, posErrors, submitStore, type StoreView } from '../../contract';
import { HoursSheet } from '../form-sheets';
import { storeRoute } from '../stores/store-route';
import { useT } from '../texts';

function Checklist({ store }: { store: StoreView }): ReactNode {
  const t = useT();
  const { storeId, missing, verification, rejection } = store;
  const [settingHours, setSettingHours] = useState(false);
  const submit = useAction(submitStore);
  const createQr = useAction(createStandingQr);
  const canSubmit = verification === 'not_verified' || verification === 'failed';
  // A verified store lacks verification only when its owner has lost theirs.
  const needsIdentity =
    (verification === 'verified' && missing.includes('verification')) ||
    memberErrors.is(submit.error, 'verify_identity_first');
  const needsEdit = verification === 'failed' || posErrors.is(submit.error, 'photo_required');

  return (
    <Section title={t('ready.title')}>
      <Notice tone="danger">
        {useErrorText(submit.error) ?? (rejection && t('ready.failed', { rejection }))}
      </Notice>
      <Notice tone="brand">{verification === 'pending' && t('ready.pending')}</Notice>
      {needsIdentity && <ButtonLink to="/kyc">{t('ready.identity')}</ButtonLink>}
      {needsEdit && (
        <ButtonLink to={`${storeRoute(storeId)}&edit=1`} variant="secondary">
          {t('about.edit')}
        </ButtonLink>
      )}
      <Panel py={0} _empty={{ display: 'none' }}>
        {canSubmit && (
          <ListRow
            icon={BadgeCheck}
            tone="warning"
            title={t('ready.submit')}
            subtitle={t(`verification.${verification}`)}
            onClick={() => submit.mutate({ storeId })}
          />
        )}
        {missing.includes('hours') && (
          <ListRow
            icon={Clock}
            tone="warning"
            title={t('ready.hours')}
            onClick={() => setSettingHours(true)}
          />
        )}
        {missing.includes('qr') && (
          <ListRow
            icon={QrCode}
            tone="warning"
            title={t('qr.create')}
            onClick={() =>
              createQr
                .mutateAsync({ storeId })
                .then(() => showToast('success', t('qr.created')), showError)
            }
          />
        )}
      </Panel>
      {settingHours && <HoursSheet store={store} onClose={() => setSettingHours(false)} />}
    </Section>
  );
}

/** Whatever keeps the store from taking a payment now. */
export function Readiness({ store }: { store: StoreView }): ReactNode {
  const t = useT();
  const { shut, suspension, missing, ready, openNow } = store;
  if (shut) return <Notice tone="warning">{t('ready.shut')}</Notice>;
  return (
    <>
      <Notice tone="danger">{suspension && t('ready.suspended', { suspension })}</Notice>
      <Notice tone="warning">{ready && !openNow && t('ready.outOfHours')}</Notice>
      {missing.length > 0 && <Checklist store={store} />}
    </>
  );
}
