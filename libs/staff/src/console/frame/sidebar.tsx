import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { useTextOf } from '@krapao/i18n';
import { Badge, IconButton, Logo } from '@krapao/ui';
import { ChevronDown, ChevronRight, Menu, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { NavigationType, NavLink, useLocation, useNavigationType } from 'react-router-dom';
import { useT } from '../texts';
import { type GroupName, groupOf, type MenuEntry } from './menu';

/** Up to this many items fit a laptop's window with every group open. */
const MOST_UNFOLDED = 12;

const ROW = {
  display: 'flex',
  alignItems: 'center',
  gap: 3,
  w: 'full',
  minH: 7,
  textStyle: 'small',
  px: 3,
  rounded: 'control',
  '& svg': { flexShrink: 0 },
  '&:hover:not([aria-current=page])': { bg: 'glass' },
} as const;

const MenuLink = chakra(NavLink, {
  base: {
    ...ROW,
    '&[aria-current=page]': { bg: 'surface', color: 'primaryDeep', fontWeight: 600 },
  },
});
const Heading = chakra('button', {
  base: {
    ...ROW,
    justifyContent: 'space-between',
    textAlign: 'start',
    fontWeight: 600,
    color: 'secondary',
    cursor: 'pointer',
  },
});

const useNoCount = (): undefined => undefined;

/** Changes with each move to a screen. A redirect is none: it may come late, under a hand in the menu. */
function useVisit(): string {
  const { key } = useLocation();
  const [visit, setVisit] = useState(key);
  if (useNavigationType() !== NavigationType.Replace && key !== visit) setVisit(key);
  return visit;
}

function MenuItem({ entry, onChosen }: { entry: MenuEntry; onChosen(): void }): ReactNode {
  const { path, label, icon: Icon, useCount = useNoCount } = entry;
  const count = useCount();
  return (
    <MenuLink to={path} onClick={onChosen}>
      <Icon size={18} aria-hidden />
      <Box flex="1">{useTextOf(label)}</Box>
      {Boolean(count) && <Badge tone="warning">{count}</Badge>}
    </MenuLink>
  );
}

/**
 * In a long menu one group is open at a time, at first that of the present screen. In a narrow
 * window the whole menu waits behind a button, and closes when a screen is chosen.
 */
export function Sidebar({ items }: { items: readonly MenuEntry[] }): ReactNode {
  const t = useT();
  const { pathname } = useLocation();
  const visit = useVisit();
  const [shownAt, setShownAt] = useState<string>();
  const isShown = shownAt === visit;
  const [chosen, setChosen] = useState<{ at: string; group?: GroupName }>();
  const current = items.find(({ path }) => `${pathname}/`.startsWith(`${path}/`));
  const open = chosen?.at === visit ? chosen.group : current && groupOf(current);
  const folds = items.length > MOST_UNFOLDED;
  const groups = [...new Set(items.map(groupOf))].filter((name) => name !== 'top');
  const linksOf = (group: GroupName): ReactNode =>
    items
      .filter((item) => groupOf(item) === group)
      .map((item) => (
        <MenuItem key={item.path} entry={item} onChosen={() => setShownAt(undefined)} />
      ));

  return (
    <Stack
      as="header"
      position={{ md: 'sticky' }}
      top={0}
      w={{ md: 'min(15rem, 30vw)' }}
      h={{ md: '100dvh' }}
      flexShrink={0}
      gap={2}
      p={3}
      bg="primaryDeep"
      color="surface"
    >
      <Flex align="center" gap={3} px={2} py={{ md: 2 }} textStyle="heading">
        <Logo size={32} />
        <Box flex="1">{t('frame.name')}</Box>
        <IconButton
          icon={isShown ? X : Menu}
          label={t('frame.menu')}
          aria-expanded={isShown}
          color="surface"
          display={{ md: 'none' }}
          onClick={() => setShownAt(isShown ? undefined : visit)}
        />
      </Flex>
      <Stack
        as="nav"
        flex="1"
        gap={folds ? 0 : 2}
        m={-1}
        p={1}
        overflowY="auto"
        mdDown={{ display: isShown ? 'flex' : 'none' }}
      >
        <Box pb={2}>{linksOf('top')}</Box>
        {groups.map((name) => (
          <div key={name}>
            {folds ? (
              <Heading
                type="button"
                aria-expanded={name === open}
                onClick={() => setChosen({ at: visit, group: name === open ? undefined : name })}
              >
                {t(`frame.groups.${name}`)}
                {name === open ? (
                  <ChevronDown size={16} aria-hidden />
                ) : (
                  <ChevronRight size={16} aria-hidden />
                )}
              </Heading>
            ) : (
              <Box px={3} textStyle="tiny" fontWeight={600} color="secondary">
                {t(`frame.groups.${name}`)}
              </Box>
            )}
            {(!folds || name === open) && linksOf(name)}
          </div>
        ))}
      </Stack>
    </Stack>
  );
}
