import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { Button, Notice, ScanButton, Screen, TextField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { burnCode } from '../../contract/coupons';
import { useT } from '../texts';

const FORM = 'burn';

/** For a store's owner, who hands over an item for its code. */
export function BurnScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [burnt, setBurnt] = useState<CallOutput<typeof burnCode>>();
  const form = useCallForm(burnCode, {
    defaultValues: { code: '' },
    keeps: ['code'],
    toInput: (typed) => typed,
    refusals: { code: burnCode.errors },
    // Or the last customer's success would stand beside this one's refusal.
    onFailure: () => setBurnt(undefined),
    onSuccess(outcome) {
      setBurnt(outcome);
      form.reset({ code: '' });
    },
  });
  const footer = (
    <Button type="submit" form={FORM} disabled={form.isSending}>
      {t('burn.action')}
    </Button>
  );
  return (
    <Screen title={t('burn.title')} footer={footer}>
      <Notice tone="success">
        {burnt && t('burn.done', { name: burnt.name[language], store: burnt.storeName })}
      </Notice>
      <Form id={FORM} form={form}>
        <TextField
          label={t('burn.code')}
          hint={t('burn.hint')}
          autoCapitalize="characters"
          autoComplete="off"
          maxLength={64}
          end={<ScanButton onRead={(code) => form.setValue('code', code.slice(0, 64))} />}
          {...form.field('code')}
        />
      </Form>
    </Screen>
  );
}
