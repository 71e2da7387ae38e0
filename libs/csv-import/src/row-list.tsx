import { Box, chakra } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import type { Localized } from '@krapao/protocol';
import type { ReactNode } from 'react';
import { useT } from './texts';

interface RowListProps {
  label: string;
  items: { row?: number; column?: string; text: Localized }[];
  /** Of which `items` holds the first. */
  total: number;
}

/** What the server has to say about a file, row by row. */
export function RowList({ label, items, total }: RowListProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  if (items.length === 0) return null;
  return (
    <>
      {total > items.length && <Box color="muted">{t('firstOnly', { shown: items.length })}</Box>}
      <chakra.ul
        aria-label={label}
        tabIndex={0}
        maxH="18rem"
        overflowY="auto"
        overflowWrap="anywhere"
        textStyle="small"
        css={{ '& li': { py: 1.5, borderBottom: '1px solid {colors.line}' } }}
      >
        {items.map(({ row, column, text }, index) => (
          <li key={index}>
            {(row || column) && (
              <b>{[row && t('row', { row }), column].filter(Boolean).join(', ')}: </b>
            )}
            {text[language]}
          </li>
        ))}
      </chakra.ul>
    </>
  );
}
