import { Box } from '@chakra-ui/react';
import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { CoolingOff } from '@krapao/member/contract';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { Button, ButtonLink, Notice, Panel, PasswordField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { proveByPassword } from '../../contract';
import { useT } from '../texts';

function PasswordProof(): ReactNode {
  const t = useT();
  const form = useCallForm(proveByPassword, {
    defaultValues: { password: '' },
    toInput: (typed) => typed,
    refusals: { password: proveByPassword.errors },
  });
  return (
    <Form gap={3} form={form}>
      <PasswordField
        label={t('security.password')}
        autoComplete="current-password"
        maxLength={200}
        {...form.field('password', { required: t('security.passwordMissing') })}
      />
      <Button type="submit" disabled={form.isSending}>
        {t('coolingOff.prove')}
      </Button>
    </Form>
  );
}

export function CoolingOffPanel({ until, needs, leftSatang }: NonNullable<CoolingOff>): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Panel display="grid" gap={3}>
      <Box as="h2" textStyle="strong">
        {t('coolingOff.title')}
      </Box>
      <p>{t('coolingOff.text', { left: formatBaht(leftSatang) })}</p>
      <Notice tone="brand">
        {until &&
          t(needs ? 'coolingOff.notBefore' : 'coolingOff.ends', {
            when: formatDateTime(until, language),
          })}
      </Notice>
      {needs && <p>{t(`coolingOff.needs.${needs}`)}</p>}
      {needs === 'password' && <PasswordProof />}
      {needs && (
        <ButtonLink to="/kyc" variant={needs === 'password' ? 'plain' : 'primary'}>
          {t('coolingOff.verify')}
        </ButtonLink>
      )}
    </Panel>
  );
}
