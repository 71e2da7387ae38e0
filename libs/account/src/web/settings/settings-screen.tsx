import { Box } from '@chakra-ui/react';
import { useMenu, type NavItem } from '@krapao/frame';
import { useTextOf } from '@krapao/i18n';
import { APP_VERSION } from '@krapao/protocol';
import { ListRow, Panel, Screen, Section } from '@krapao/ui';
import { Camera, Mail, Trash2, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExportRow } from '../export/export-row';
import { useT } from '../texts';
import { ClearCacheRow } from './clear-cache-row';
import { LanguageChoice } from './language-choice';
import { LogOutButton } from './log-out-button';

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Section title={title}>
      <Panel py={0}>{children}</Panel>
    </Section>
  );
}

function ContributedRow({ icon, label, to }: NavItem): ReactNode {
  return <ListRow icon={icon} title={useTextOf(label)} to={to} />;
}

const rowsOf = (items: NavItem[]): ReactNode =>
  items.map((item) => <ContributedRow key={item.to} {...item} />);

export function SettingsScreen(): ReactNode {
  const t = useT();
  const contributed = useMenu('settingsItems');
  const services = contributed.filter(({ ofService }) => ofService);
  return (
    <Screen title={t('settings.title')} back="/other_home">
      <LanguageChoice />
      <Group title={t('settings.account')}>
        <ListRow icon={UserRound} title={t('profile.title')} to="/profile" />
        <ListRow icon={Mail} title={t('email.title')} to="/verify_email" />
        {rowsOf(contributed.filter(({ ofService }) => !ofService))}
      </Group>
      {services.length > 0 && <Group title={t('settings.services')}>{rowsOf(services)}</Group>}
      <Group title={t('settings.device')}>
        <ListRow icon={Camera} title={t('camera.title')} to="/camera_setting" />
        <ClearCacheRow />
      </Group>
      <Group title={t('settings.privacy')}>
        <ExportRow />
        <ListRow icon={Trash2} tone="danger" title={t('deletion.title')} to="/delete_account" />
      </Group>
      <LogOutButton />
      <Box textStyle="small" color="muted" textAlign="center" pb="safeBottom">
        {t('settings.version', { version: APP_VERSION })}
      </Box>
    </Screen>
  );
}
