import { Box, chakra } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useAppConfig } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { cleanTyped } from '@krapao/thai';
import { EmptyState, Loaded, Panel, Screen, TextField } from '@krapao/ui';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listHelp, type HelpArticle } from '../../contract/help';
import { useT } from '../texts';
import { HelpLinks } from './help-links';

const folded = (text: string): string => cleanTyped(text).toLowerCase();

/** By substring, since Thai puts no spaces between words, and in both languages. */
function matches({ question, answer }: HelpArticle, search: string): boolean {
  const text = folded([question.th, question.en, answer.th, answer.en].join(' '));
  return folded(search)
    .split(' ')
    .every((word) => text.includes(word));
}

function Article({ question, answer }: HelpArticle): ReactNode {
  const language = useLanguage();
  return (
    <chakra.details
      borderColor="line"
      _notLast={{ borderBottomWidth: '1px' }}
      css={{ '&[open] svg': { rotate: '180deg' } }}
    >
      <chakra.summary
        display="flex"
        alignItems="center"
        gap={2}
        minH={14}
        py={2}
        cursor="pointer"
        listStyle="none"
      >
        <Box as="span" flex="1" textStyle="strong">
          {question[language]}
        </Box>
        <ChevronDown size={20} aria-hidden />
      </chakra.summary>
      <Box pb={4} color="muted" whiteSpace="pre-line">
        {answer[language]}
      </Box>
    </chakra.details>
  );
}

export function HelpScreen(): ReactNode {
  const t = useT();
  const { version } = useAppConfig();
  const [search, setSearch] = useState('');
  const help = useCall(listHelp, {});

  return (
    <Screen title={t('help.title')}>
      <TextField
        type="search"
        label={t('help.search')}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Loaded query={help}>
        {(articles) => {
          const found = articles.filter((article) => matches(article, search));
          if (found.length === 0)
            return <EmptyState drawing="search" title={t('help.none')} text={t('help.noneText')} />;
          return (
            <Panel py={0}>
              {found.map((article) => (
                <Article key={article.id} {...article} />
              ))}
            </Panel>
          );
        }}
      </Loaded>
      <HelpLinks />
      <Box textAlign="center" textStyle="small" color="muted">
        {t('help.version', { version })}
      </Box>
    </Screen>
  );
}
