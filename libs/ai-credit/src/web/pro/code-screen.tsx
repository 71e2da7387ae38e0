import { useAction } from '@krapao/api-client';
import { useErrorText, useLanguage } from '@krapao/i18n';
import { formatDate } from '@krapao/thai';
import { Button, ButtonLink, EmptyState, Screen, TextField } from '@krapao/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { CODE_LENGTH, parseProCode } from '../../contract/codes';
import { redeemCode } from '../../contract/pro';
import { useProRoute } from '../links';
import { useT } from '../texts';

const FORM = 'pro-code-form';

export function CodeScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const upgrade = useProRoute('upgrade');
  const { data, error, isPending, mutate } = useAction(redeemCode);
  const refused = useErrorText(error);
  const [typed, setTyped] = useState('');
  const [isInvalid, setInvalid] = useState(false);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const code = parseProCode(typed);
    setInvalid(!code);
    if (code && !isPending) mutate({ code });
  }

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
          drawing="gift"
          title={t('pro.until', { date: formatDate(data.until, language) })}
        />
      ) : (
        <form id={FORM} onSubmit={submit} noValidate>
          <TextField
            label={t('code.label')}
            hint={t('code.hint')}
            placeholder="XXXX-XXXX-XXXX"
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            textStyle="figure"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            error={isInvalid ? t('code.invalid', { length: CODE_LENGTH }) : refused}
          />
        </form>
      )}
    </Screen>
  );
}
