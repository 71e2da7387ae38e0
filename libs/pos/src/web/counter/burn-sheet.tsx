import { Box, Stack } from '@chakra-ui/react';
import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { Localized } from '@krapao/protocol';
import { Button, ScanButton, Sheet, SuccessTick, TextField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { burnAtCounter } from '../../contract/counter';
import { useT } from '../texts';

export function BurnSheet({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [item, setItem] = useState<Localized>();
  const form = useCallForm(burnAtCounter, {
    defaultValues: { code: '' },
    toInput: (typed) => typed,
    refusals: { code: burnAtCounter.errors },
    onSuccess: ({ name }) => setItem(name),
  });
  return (
    <Sheet title={t('burn.title')} onClose={onClose}>
      {item ? (
        <Stack role="status" gap={4} align="center" textAlign="center">
          <SuccessTick />
          <Box textStyle="title">{t('burn.done', { name: item[language] })}</Box>
          <Button onClick={onClose}>{t('done')}</Button>
        </Stack>
      ) : (
        <Form form={form}>
          <TextField
            label={t('burn.code')}
            autoCapitalize="characters"
            autoComplete="off"
            maxLength={64}
            end={<ScanButton onRead={(code) => form.setValue('code', code.slice(0, 64))} />}
            {...form.field('code')}
          />
          <Button type="submit" disabled={form.isSending}>
            {t('burn.action')}
          </Button>
        </Form>
      )}
    </Sheet>
  );
}
