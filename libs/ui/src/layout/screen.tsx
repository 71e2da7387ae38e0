import { Box, Flex, Stack } from '@chakra-ui/react';
import type { AppLink } from '@krapao/protocol';
import { ChevronLeft } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { IconButton } from '../controls/button';
import { useNavigate } from '../controls/links';
import { catchBack } from '../overlays/catch-back';
import { useT } from '../texts';
import { growingUpTo } from '../theme/large-text';
import { ScreenFooter } from './screen-footer';

// The bar never scrolls away, so large text must not let it fill the screen.
const TITLE_SIZE = growingUpTo(1.15, '1.25rem');
const ACTION_SIZE = growingUpTo(1.15, '1rem');

interface ScreenProps {
  title: string;
  /** Where back leads when the screen was opened by a link. `false` for a screen with no way back. */
  back?: AppLink | false;
  /** For a screen with steps of its own. The button and the phone's Back call it, so it must not go back a page. */
  onBack?(): void;
  /** At the end of the title bar. */
  action?: ReactNode;
  /** The main button, kept within the thumb's reach. */
  footer?: ReactNode;
  children: ReactNode;
}

export function Screen({
  title,
  back = '/',
  onBack,
  action,
  footer,
  children,
}: ScreenProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();

  const stepBack = useEffectEvent(() => onBack?.());
  const hasEarlierStep = onBack !== undefined;
  useEffect(() => (hasEarlierStep ? catchBack(() => stepBack()) : undefined), [hasEarlierStep]);

  function goBack(): void {
    // The router numbers its history entries, from 0 for the one that the app was opened on.
    const openedHere = !(history.state as { idx?: number } | null)?.idx;
    void (openedHere ? navigate(back || '/', { replace: true }) : navigate(-1));
  }

  return (
    <Flex direction="column" flex="1">
      <title>{t('pageTitle', { title })}</title>
      <Flex
        as="header"
        position="sticky"
        top={0}
        zIndex="bar"
        align="center"
        gap={1}
        minH={14}
        pl={back ? 1 : 4}
        pr={2}
        fontSize={ACTION_SIZE}
        bg="primary"
        color="surface"
      >
        {back && (
          <IconButton
            icon={ChevronLeft}
            label={t('back')}
            color="surface"
            onClick={onBack ?? goBack}
          />
        )}
        <Box as="h1" flex="1" minW={0} fontSize={TITLE_SIZE} fontWeight={600} lineClamp={2}>
          {title}
        </Box>
        {action}
      </Flex>
      <Flex as="main" direction="column" flex="1">
        <Stack flex="1" gap={4} p={4}>
          {children}
        </Stack>
        {footer && <ScreenFooter>{footer}</ScreenFooter>}
      </Flex>
    </Flex>
  );
}
