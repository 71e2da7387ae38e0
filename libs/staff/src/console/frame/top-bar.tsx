import { Box, Flex } from '@chakra-ui/react';
import { endSession, useAction } from '@krapao/api-client';
import { Button, LanguageSwitch } from '@krapao/ui';
import { KeyRound, LogOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { staffLogout } from '../../contract/login';
import { PasswordDialog } from '../login/password-dialog';
import { useT } from '../texts';
import { useMe } from './contexts';
import type { MenuEntry } from './menu';
import { SearchAll } from './search-all';

const BUTTON = { gap: 1.5, minH: 8, px: 2, fontWeight: 400, textStyle: 'small' } as const;

export function TopBar({ items }: { items: readonly MenuEntry[] }): ReactNode {
  const t = useT();
  const me = useMe();
  const [changingPassword, setChangingPassword] = useState(false);
  const logout = useAction(staffLogout);
  return (
    <Flex
      as="aside"
      aria-label={t('frame.tools')}
      align="center"
      wrap="wrap"
      gap={2}
      px={{ base: 3, md: 6 }}
      py={2}
      bg="surface"
      borderBottomWidth="1px"
      borderColor="line"
    >
      <SearchAll items={items} />
      <Box ms={{ md: 'auto' }} px={2} textStyle="small">
        <strong>{me.name}</strong>{' '}
        <Box as="span" color="muted">
          {me.roles.map((role) => t(`roles.${role}`)).join(', ')}
        </Box>
      </Box>
      <LanguageSwitch {...BUTTON} />
      <Button variant="plain" {...BUTTON} onClick={() => setChangingPassword(true)}>
        <KeyRound size={16} aria-hidden />
        {t('password.title')}
      </Button>
      {changingPassword && <PasswordDialog onClose={() => setChangingPassword(false)} />}
      <Button
        variant="plain"
        {...BUTTON}
        // Even unanswered: this browser must forget the token.
        onClick={() => logout.mutateAsync({}).then(endSession, endSession)}
      >
        <LogOut size={16} aria-hidden />
        {t('frame.logOut')}
      </Button>
    </Flex>
  );
}
