import { request, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDateTime } from '@krapao/thai';
import {
  EmptyNote,
  IconButton,
  ListRow,
  Loaded,
  LoadMore,
  Panel,
  Section,
  showError,
  showToast,
} from '@krapao/ui';
import { RotateCw, Webhook } from 'lucide-react';
import type { ReactNode } from 'react';
import { listEvents, resendEvent } from '../../contract/integration';
import { useT } from '../texts';

const TONES = { pending: 'warning', delivered: 'success', failed: 'danger' } as const;

export function Events({ storeId }: { storeId: string }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const query = usePagedCall(listEvents, { storeId });
  const resend = (id: string): Promise<void> =>
    request(resendEvent, { storeId, id }).then(
      () => showToast('success', t('api.resent')),
      showError,
    );
  return (
    <Section title={t('api.events')}>
      <Loaded query={query}>
        {(events) => (
          <Panel py={0}>
            {events.length === 0 && <EmptyNote drawing="bell">{t('api.noEvents')}</EmptyNote>}
            {events.map(({ id, type, status, lastAnswer, createdAt }) => (
              <ListRow
                key={id}
                icon={Webhook}
                tone={TONES[status]}
                title={t(`api.types.${type}`)}
                subtitle={[
                  formatDateTime(createdAt, language),
                  t(`api.status.${status}`),
                  lastAnswer,
                ]
                  .filter(Boolean)
                  .join(' · ')}
                end={
                  <IconButton icon={RotateCw} label={t('api.resend')} onClick={() => resend(id)} />
                }
              />
            ))}
          </Panel>
        )}
      </Loaded>
      <LoadMore query={query} />
    </Section>
  );
}
