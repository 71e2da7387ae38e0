import { apiOrigin, request, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDate } from '@krapao/thai';
import {
  Button,
  EmptyNote,
  ListRow,
  Loaded,
  Notice,
  OutsideLink,
  Panel,
  Section,
} from '@krapao/ui';
import { Globe, KeyRound, Webhook } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { getIntegration, type Integration, revokeKey } from '../../contract/integration';
import type { StoreView } from '../../contract/stores';
import { ConfirmSheet } from '../dashboard/ask-first';
import { useT } from '../texts';
import { Events } from './events';
import { AddressSheet, KeySheet } from './sheets';

type Opened = 'key' | 'webhook' | 'return' | Integration['keys'][number];

function Connections({
  store: { storeId, shut },
  integration,
}: {
  store: StoreView;
  integration: Integration;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [sheet, setSheet] = useState<Opened>();
  const close = (): void => setSheet(undefined);
  const { keys, webhookUrl, returnUrl, onlineSales } = integration;
  const add = !shut && (
    <Button variant="plain" w="auto" onClick={() => setSheet('key')}>
      {t('api.newKey')}
    </Button>
  );

  return (
    <>
      <Section title={t('api.keys')} action={add}>
        <Panel py={0}>
          {keys.length === 0 && <EmptyNote drawing="key">{t('api.noKeys')}</EmptyNote>}
          {keys.map((key) => (
            <ListRow
              key={key.keyId}
              icon={KeyRound}
              title={key.name}
              subtitle={`…${key.ending} · ${formatDate(key.createdAt, language)}`}
              onClick={() => setSheet(key)}
            />
          ))}
        </Panel>
      </Section>
      <Panel py={0}>
        <ListRow
          icon={Webhook}
          title={t('api.webhook.title')}
          subtitle={webhookUrl ?? t('api.notSet')}
          onClick={() => setSheet('webhook')}
        />
        <ListRow
          icon={Globe}
          title={t('api.return.title')}
          subtitle={returnUrl ?? t('api.notSet')}
          onClick={() => setSheet('return')}
        />
      </Panel>
      <Notice tone={onlineSales ? 'success' : 'brand'}>
        {returnUrl && t(onlineSales ? 'api.online' : 'api.notOnline')}
      </Notice>
      <OutsideLink variant="plain" href={`${apiOrigin()}/merchant/v1/openapi.json`}>
        {t('api.reference')}
      </OutsideLink>
      {webhookUrl && <Events storeId={storeId} />}

      {sheet === 'key' && <KeySheet storeId={storeId} onClose={close} />}
      {sheet === 'webhook' && (
        <AddressSheet storeId={storeId} kind="webhook" url={webhookUrl} onClose={close} />
      )}
      {sheet === 'return' && (
        <AddressSheet storeId={storeId} kind="return" url={returnUrl} onClose={close} />
      )}
      {typeof sheet === 'object' && (
        <ConfirmSheet
          title={sheet.name}
          warning={t('api.revokeWarning')}
          action={t('api.revoke')}
          onConfirm={() => request(revokeKey, { storeId, keyId: sheet.keyId })}
          onClose={close}
        />
      )}
    </>
  );
}

export function ApiTab({ store }: { store: StoreView }): ReactNode {
  const query = useCall(getIntegration, { storeId: store.storeId });
  return (
    <Loaded query={query}>
      {(integration) => <Connections store={store} integration={integration} />}
    </Loaded>
  );
}
