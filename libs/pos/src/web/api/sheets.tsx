import { Box, Stack } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { Button, Notice, Sheet, showError, showToast, TextField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { createKey, setReturnUrl, setWebhook } from '../../contract/integration';
import { useT } from '../texts';
import { usePinStep } from '../use-pin-step';

interface SheetProps {
  storeId: string;
  onClose(): void;
}

function Secret({
  value,
  hint,
  onClose,
}: {
  value: string;
  hint: string;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const copy = (): Promise<void> =>
    navigator.clipboard
      .writeText(value)
      .then(() => showToast('success', t('api.copied')), showError);
  return (
    <Stack gap={3}>
      <Notice tone="warning">{hint}</Notice>
      <Box as="code" userSelect="all" overflowWrap="anywhere">
        {value}
      </Box>
      <Button onClick={copy}>{t('api.copy')}</Button>
      <Button variant="plain" onClick={onClose}>
        {t('done')}
      </Button>
    </Stack>
  );
}

export function KeySheet({ storeId, onClose }: SheetProps): ReactNode {
  const t = useT();
  const pin = usePinStep(t('api.newKey'));
  const [key, setKey] = useState<string>();
  const form = useCallForm(createKey, {
    defaultValues: { name: '' },
    toInput: ({ name }) => ({ storeId, name }),
    later: ['pinCode'],
    send: async (input) =>
      setKey((await pin.ask((pinCode) => request(createKey, { ...input, pinCode })))?.key),
  });
  return (
    <>
      <Sheet title={t('api.newKey')} onClose={onClose}>
        {key ? (
          <Secret value={key} hint={t('api.shownOnce')} onClose={onClose} />
        ) : (
          <Form form={form}>
            <TextField
              label={t('api.keyName')}
              hint={t('api.keyHint')}
              maxLength={60}
              {...form.field('name')}
            />
            <FormFailure form={form} />
            <Button type="submit" disabled={form.isSending}>
              {t('api.makeKey')}
            </Button>
          </Form>
        )}
      </Sheet>
      {pin.sheet}
    </>
  );
}

export function AddressSheet({
  storeId,
  kind,
  url,
  onClose,
}: SheetProps & { kind: 'webhook' | 'return'; url: string | null }): ReactNode {
  const t = useT();
  const title = t(`api.${kind}.title`);
  const pin = usePinStep(title);
  const [secret, setSecret] = useState<string>();
  const call = kind === 'webhook' ? setWebhook : setReturnUrl;
  const form = useCallForm(setWebhook, {
    defaultValues: { url: url ?? '' },
    toInput: (typed) => ({ storeId, url: typed.url.trim() || null }),
    later: ['pinCode'],
    refusals: { url: ['address_not_allowed'] },
    async send(input) {
      const saved = await pin.ask((pinCode) => request(call, { ...input, pinCode }));
      if (saved?.secret) setSecret(saved.secret);
      else if (saved) onClose();
    },
  });
  return (
    <>
      <Sheet title={title} onClose={onClose}>
        {secret ? (
          <Secret value={secret} hint={t('api.secretHint')} onClose={onClose} />
        ) : (
          <Form form={form}>
            <TextField
              label={t('api.address')}
              hint={t(`api.${kind}.hint`)}
              inputMode="url"
              autoCapitalize="none"
              placeholder="https://"
              maxLength={500}
              {...form.field('url')}
            />
            <FormFailure form={form} />
            <Button type="submit" disabled={form.isSending}>
              {t('money.save')}
            </Button>
          </Form>
        )}
      </Sheet>
      {pin.sheet}
    </>
  );
}
