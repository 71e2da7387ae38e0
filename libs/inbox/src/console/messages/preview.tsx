import { Box, Grid, Stack } from '@chakra-ui/react';
import { useBrand } from '@krapao/i18n';
import { LANGUAGES } from '@krapao/protocol';
import type { ReactNode } from 'react';
import type { BroadcastContent } from '../../contract/broadcasts';
import { useT } from '../texts';

type Words = Pick<BroadcastContent, 'title' | 'body' | 'button'>;

/** The card as LINE draws it, in each language. */
export function Preview({ title, body, button }: Words): ReactNode {
  const t = useT();
  const { name } = useBrand();
  return (
    <Grid
      role="group"
      aria-label={t('messages.preview')}
      templateColumns={{ base: 'minmax(0, 280px)', md: 'repeat(2, minmax(0, 280px))' }}
      gap={3}
      alignItems="start"
    >
      {LANGUAGES.map((language) => (
        <Box
          key={language}
          lang={language}
          bg="surface"
          rounded="control"
          borderWidth="1px"
          borderColor="line"
          overflow="hidden"
          overflowWrap="anywhere"
        >
          <Box
            px={4}
            py={2}
            bg="primary"
            color="surface"
            textStyle="strong"
            borderBottomWidth="4px"
            borderColor="secondary"
          >
            {name[language]}
          </Box>
          <Stack p={4} gap={2}>
            <Box textStyle="heading">{title[language]}</Box>
            <Box whiteSpace="pre-line">{body[language]}</Box>
            <Box p={2} minH={10} rounded="control" bg="primary" color="surface" textAlign="center">
              {button[language]}
            </Box>
            <Box color="primary" textAlign="center">
              {t(`messages.optOutIn.${language}`)}
            </Box>
          </Stack>
        </Box>
      ))}
    </Grid>
  );
}
