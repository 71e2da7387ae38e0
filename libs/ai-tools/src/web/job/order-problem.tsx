import { Box, Stack } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import { mediaErrors } from '@krapao/media/contract';
import { Button, ButtonLink, Notice, Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import { aiErrors } from '../../contract';
import { useT } from '../texts';
import type { Work } from './use-work';

/** A refusal with its way out. */
export function Problem({ error }: { error: unknown }): ReactNode {
  const t = useT();
  const text = useErrorText(error);
  return (
    <>
      <Notice tone="danger">{text}</Notice>
      {aiErrors.is(error, 'credit_insufficient', 'cap_reached') && (
        <ButtonLink to="/add_credit" variant="secondary">
          {t('home.addCredit')}
        </ButtonLink>
      )}
      {(aiErrors.is(error, 'storage_full') || mediaErrors.is(error, 'quota_exceeded')) && (
        <ButtonLink to="/ai/setting/delete_image" variant="secondary">
          {t('storage.title')}
        </ButtonLink>
      )}
    </>
  );
}

export function OrderProblem({
  work,
}: {
  work: Pick<Work, 'problem' | 'send' | 'dismiss'>;
}): ReactNode {
  const t = useT();
  const { error, draft } = work.problem ?? {};
  if (!draft || !aiErrors.is(error, 'forbidden_words')) return error && <Problem error={error} />;

  const options = Object.entries(error.details).flatMap(([key, text]) =>
    key.startsWith('cleaned.') ? [[key.replace('cleaned.', ''), String(text)] as const] : [],
  );
  const prompt = String(error.details.cleaned);
  const cleaned = {
    ...draft,
    prompt,
    options: { ...draft.options, ...Object.fromEntries(options) },
  };
  const texts = [prompt, ...options.map(([, text]) => text)].filter(Boolean);
  const given = [draft.prompt, ...options.map(([name]) => draft.options[name])].filter(Boolean);
  return (
    <Sheet title={t('forbidden.title')} onClose={work.dismiss}>
      <Stack gap={3}>
        <Problem error={error} />
        {texts.length === given.length && (
          <>
            <Box color="muted">{t('forbidden.without')}</Box>
            <Box p={3} bg="page" rounded="control" whiteSpace="pre-wrap">
              {texts.join('\n')}
            </Box>
            <Button onClick={() => work.send(cleaned)}>{t('forbidden.continue')}</Button>
          </>
        )}
        <Button variant="secondary" onClick={work.dismiss}>
          {t('forbidden.edit')}
        </Button>
      </Stack>
    </Sheet>
  );
}
