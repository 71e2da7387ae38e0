import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { formatDate } from '@krapao/thai';
import { Button, ButtonLink, EmptyState, Screen, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { CODE_LENGTH, parseProCode } from '../../contract/codes';
import { redeemCode } from '../../contract/pro';
import { useProRoute } from '../links';
import { useT } from '../texts';

const FORM = 'pro-code-form';

export function CodeScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const upgrade = useProRoute('upgrade');
  const [data, setData] = useState<{ until: string }>();
  const form = useCallForm(redeemCode, {
    defaultValues: { code: '' },
    toInput: ({ code }) => ({ code: parseProCode(code) }),
    refusals: { code: ['code_not_found', 'code_used', 'code_expired'] },
    onSuccess: (redeemed) => setData(redeemed),
  });

  const footer = data ? (
    <ButtonLink to="/ai">{t('toTools')}</ButtonLink>
  ) : (
    <Button type="submit" form={FORM}>
      {t('code.redeem')}
    </Button>
  );
  return (
    <Screen title={t('code.title')} back={upgrade} footer={footer}>
      {data ? (
        <EmptyState
          drawing="done"
          title={t('pro.until', { date: formatDate(data.until, language) })}
        />
      ) : (
        <Form id={FORM} form={form}>
          <TextField
            label={t('code.label')}
            hint={t('code.hint')}
            placeholder="XXXX-XXXX-XXXX"
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            textStyle="figure"
            {...form.field('code', { invalid: t('code.invalid', { length: CODE_LENGTH }) })}
          />
        </Form>
      )}
    </Screen>
  );
}
