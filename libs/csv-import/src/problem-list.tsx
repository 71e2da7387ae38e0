import { Box, chakra } from '@chakra-ui/react';
import type { ImportReply } from '@krapao/csv';
import { useLanguage } from '@krapao/i18n';
import type { ReactNode } from 'react';
import { useT } from './texts';

export function ProblemList({ problems, problemCount }: ImportReply): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <>
      {problemCount > problems.length && (
        <Box color="muted">{t('firstOnly', { shown: problems.length })}</Box>
      )}
      <chakra.ul
        aria-label={t('problems')}
        tabIndex={0}
        maxH="18rem"
        overflowY="auto"
        textStyle="small"
        css={{ '& li': { py: 1.5, borderBottom: '1px solid {colors.line}' } }}
      >
        {problems.map(({ row, column, cause }, index) => (
          <li key={index}>
            {row && <b>{[t('row', { row }), column].filter(Boolean).join(', ')}: </b>}
            {cause[language]}
          </li>
        ))}
      </chakra.ul>
    </>
  );
}
