import { Box, chakra } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage, useTextOf } from '@krapao/i18n';
import type { ConsoleLink } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import { Loaded, Panel, Skeleton } from '@krapao/ui';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { searchEverything } from '../../contract/overview';
import { Link } from '../kit/links';
import { CONTROL } from '../kit/table/filters';
import { useT } from '../texts';
import type { MenuEntry } from './menu';

const Hit = chakra(Link, {
  base: {
    display: 'flex',
    gap: 3,
    px: 3,
    py: 1.5,
    rounded: '8px',
    textStyle: 'small',
    '&:hover, &:focus': { bg: 'primarySoft' },
  },
});

function Found({ kind, title, to }: { kind: string; title: string; to: ConsoleLink }): ReactNode {
  return (
    <Hit to={to}>
      <Box as="span" flex="1" overflowWrap="anywhere">
        {title}
      </Box>
      <Box as="span" color="muted">
        {kind}
      </Box>
    </Hit>
  );
}

function FoundScreen({ item, typed }: { item: MenuEntry; typed: string }): ReactNode {
  const t = useT();
  const title = useTextOf(item.label);
  const matches = `${title} ${item.path}`.toLowerCase().includes(typed.toLowerCase());
  return matches && <Found kind={t('search.screen')} title={title} to={item.path as ConsoleLink} />;
}

function FoundRecords({ search }: { search: string }): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Loaded query={useCall(searchEverything, { search })} skeleton={<Skeleton h={8} />}>
      {(hits) =>
        hits.length === 0 ? (
          <Box role="status" px={3} py={1.5} textStyle="small" color="muted">
            {t('search.none')}
          </Box>
        ) : (
          hits.map(({ kind, title, link }) => (
            <Found key={link} kind={kind[language]} title={title[language]} to={link} />
          ))
        )
      }
    </Loaded>
  );
}

/** The arrow keys go through the box and its results. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a')];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

/** Screens show as one types, and records on Enter. The text may be an identity number, so it stays out of the address. */
export function SearchAll({ items }: { items: readonly MenuEntry[] }): ReactNode {
  const t = useT();
  const [text, setText] = useState('');
  const [asked, setAsked] = useState('');
  const [isOpen, setOpen] = useState(false);
  const typed = cleanTyped(text);
  return (
    <chakra.form
      role="search"
      position="relative"
      flex="1"
      minW="min(15rem, 100%)"
      maxW="26rem"
      onSubmit={(event) => {
        event.preventDefault();
        setAsked(typed);
      }}
      onKeyDown={(event) => (event.key === 'Escape' ? setText('') : moveFocus(event))}
      onFocus={() => setOpen(true)}
      onBlur={({ currentTarget, relatedTarget }) => setOpen(currentTarget.contains(relatedTarget))}
    >
      <chakra.input
        autoComplete="off"
        maxLength={200}
        aria-label={t('search.label')}
        placeholder={t('search.label')}
        value={text}
        onChange={({ target }) => setText(target.value)}
        w="full"
        _placeholder={{ color: 'muted' }}
        {...CONTROL}
      />
      {isOpen && typed && (
        // Focusable, since Safari gives a clicked link no focus and the list would close under the click.
        <Panel
          tabIndex={-1}
          position="absolute"
          zIndex="bar"
          mt={1}
          p={1}
          w="32rem"
          maxW="80vw"
          maxH="70vh"
          overflowY="auto"
          borderWidth="1px"
          borderColor="line"
          onClick={({ target }) => (target as Element).closest('a') && setText('')}
        >
          {items.map((item) => (
            <FoundScreen key={item.path} item={item} typed={typed} />
          ))}
          {asked === typed ? (
            <FoundRecords search={typed} />
          ) : (
            <Box px={3} py={1.5} textStyle="small" color="muted">
              {t('search.hint')}
            </Box>
          )}
        </Panel>
      )}
    </chakra.form>
  );
}
