import { Box, chakra } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useErrorText, useLanguage } from '@krapao/i18n';
import type { CoolingOff } from '@krapao/member/contract';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { Button, ButtonLink, Notice, Panel, PasswordField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { proveByPassword } from '../../contract';
import { useT } from '../texts';

function PasswordProof(): ReactNode {
  const t = useT();
  const prove = useAction(proveByPassword);
  const refusal = useErrorText(prove.error);
  const { register, handleSubmit, formState } = useForm({ defaultValues: { password: '' } });
  return (
    <chakra.form
      noValidate
      display="grid"
      gap={3}
      onSubmit={handleSubmit((typed) => prove.mutate(typed))}
    >
      <PasswordField
        label={t('security.password')}
        autoComplete="current-password"
        maxLength={200}
        error={formState.errors.password ? t('security.passwordMissing') : refusal}
        {...register('password', { required: true })}
      />
      <Button type="submit" disabled={prove.isPending}>
        {t('coolingOff.prove')}
      </Button>
    </chakra.form>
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
