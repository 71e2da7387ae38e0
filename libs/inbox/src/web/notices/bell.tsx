import { Box } from '@chakra-ui/react';
import { type QuickRead, readOf, useCall } from '@krapao/api-client';
import { ButtonLink, growingUpTo } from '@krapao/ui';
import { Bell as BellIcon } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { countUnread, MOST_UNREAD_COUNTED } from '../../contract/notices';
import { useFreshNotices } from '../store';
import { useT } from '../texts';

/** Only a shortcut, so a count that fails to load shows as none. */
export function Bell(): ReactNode {
  const t = useT();
  const unread = useCall(countUnread, {}).data?.unread ?? 0;
  const shown = unread > MOST_UNREAD_COUNTED ? `${MOST_UNREAD_COUNTED}+` : String(unread);
  useEffect(() => useFreshNotices.setState({ ids: [] }), []);
  return (
    <ButtonLink
      to="/inbox"
      variant="plain"
      position="relative"
      minH="tap"
      w="tap"
      px={0}
      color="surface"
      aria-label={unread > 0 ? t('withUnread', { unread: shown }) : t('title')}
    >
      <BellIcon size={22} aria-hidden />
      {unread > 0 && (
        <Box
          as="span"
          position="absolute"
          top={0}
          left={6}
          minW={5}
          px={1}
          rounded="full"
          bg="surface"
          color="danger"
          fontSize={growingUpTo(1.15, '12px')}
          lineHeight={20 / 12}
          textAlign="center"
        >
          {shown}
        </Box>
      )}
    </ButtonLink>
  );
}

Bell.reads = (): QuickRead[] => [readOf(countUnread, {})];
