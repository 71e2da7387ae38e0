import { Box, chakra, Flex } from '@chakra-ui/react';
import { IconButton, showError, showToast } from '@krapao/ui';
import { Copy } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { ParsedToken } from 'sugar-high/core';
import { useChatT } from '../texts';
import type * as Highlighter from './highlight';

const TOKEN_COLORS: Partial<Record<ParsedToken['type'], string>> = {
  keyword: 'danger',
  string: 'success',
  class: 'info',
  entity: 'info',
  property: 'warning',
  comment: 'muted',
};

const STYLE = Object.fromEntries(
  Object.entries(TOKEN_COLORS).map(([type, color]) => [`& [data-token=${type}]`, { color }]),
);

const paint = ({ type, value }: ParsedToken, key: number): ReactNode =>
  type in TOKEN_COLORS ? (
    <span key={key} data-token={type}>
      {value}
    </span>
  ) : (
    value
  );

/** It is plain until the highlighter has loaded, and for good if that fails. */
export function CodeBlock({ code, language }: { code: string; language: string }): ReactNode {
  const t = useChatT();
  const [highlighter, setHighlighter] = useState<typeof Highlighter>();
  useEffect(() => {
    if (language) import('./highlight').then(setHighlighter, () => undefined);
  }, [language]);
  const painted = useMemo(
    () => highlighter?.tokensOf(code, language)?.map(paint),
    [highlighter, code, language],
  );
  const copy = (): Promise<void> =>
    navigator.clipboard
      .writeText(code)
      .then(() => showToast('success', t('code.copied')), showError);

  return (
    <Box bg="page" rounded="control">
      <Flex align="center" justify="space-between" pl={3} textStyle="tiny" color="muted">
        <Box truncate>{language || t('code.label')}</Box>
        <IconButton
          icon={Copy}
          label={t('code.copy')}
          css={{ '& svg': { boxSize: 5 } }}
          onClick={copy}
        />
      </Flex>
      <chakra.pre
        tabIndex={0}
        px={3}
        pb={3}
        overflowX="auto"
        fontFamily="monospace"
        fontSize="0.875em"
        css={STYLE}
      >
        {painted ?? code}
      </chakra.pre>
    </Box>
  );
}
