import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import type { ReactNode } from 'react';
import { chatTool } from '../../contract';
import { useRatesText } from '../hubs/use-rates-text';
import { listedAs } from './question';
import { useChatT } from './texts';
import type { Talk } from './use-conversation';

/** What the tool is for, and its rates. */
export function Welcome({ talk: { tool, tools, preset } }: { talk: Talk }): ReactNode {
  const t = useChatT();
  const language = useLanguage();
  const ratesText = useRatesText();
  const listed = tools && listedAs(tools, tool.id);
  return (
    <Box px={1}>
      <Box>{(preset ?? tool).about[language]}</Box>
      <Box textStyle="small" color="muted">
        {tool === chatTool && !preset && <p>{t('welcome')}</p>}
        {listed && <p>{ratesText(listed)}</p>}
      </Box>
    </Box>
  );
}
