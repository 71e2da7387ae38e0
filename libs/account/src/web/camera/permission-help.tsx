import { Stack } from '@chakra-ui/react';
import { secureStorage, STORAGE_KEYS } from '@krapao/api-client';
import { Panel, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function PermissionHelp(): ReactNode {
  const t = useT();
  const stored = secureStorage.getItem(STORAGE_KEYS.os);
  const os = stored === 'ios' || stored === 'android' ? stored : 'web';
  return (
    <Section title={t(`camera.help.${os}.title`)}>
      <Panel>
        <Stack as="ol" gap={2} pl={5} listStyleType="decimal">
          <li>{t(`camera.help.${os}.open`)}</li>
          <li>{t(`camera.help.${os}.allow`)}</li>
          <li>{t('camera.help.retry')}</li>
        </Stack>
      </Panel>
    </Section>
  );
}
