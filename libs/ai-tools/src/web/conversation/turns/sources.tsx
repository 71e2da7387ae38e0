import { Box, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Grounding } from '../../../contract';
import { useChatT } from '../texts';

export function Sources({ sources, suggestions }: Grounding): ReactNode {
  const t = useChatT();
  return (
    <Box pt={2} borderTopWidth="1px" borderColor="line">
      {sources.length > 0 && <Box textStyle="strong">{t('sources')}</Box>}
      {sources.map(({ title, url }, index) => (
        <chakra.a
          key={index}
          href={url}
          target="_blank"
          rel="noopener noreferrer"
          display="flex"
          alignItems="center"
          minH="tap"
          color="primary"
        >
          {index + 1}. {title}
        </chakra.a>
      ))}
      {suggestions && (
        <chakra.iframe
          title={t('suggestions')}
          sandbox="allow-popups allow-popups-to-escape-sandbox"
          srcDoc={`<base target="_blank">${suggestions}`}
          w="full"
          h={16}
        />
      )}
    </Box>
  );
}
