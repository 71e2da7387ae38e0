import { Box, Stack } from '@chakra-ui/react';
import { useLinks } from '@krapao/member/web';
import { OutsideLink, Checkbox, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useT } from '../texts';
import { useApplication, type Values } from './application';

export function Consent(): ReactNode {
  const t = useT();
  const { kind } = useApplication();
  const { privacy } = useLinks();
  const {
    field: { value, ...field },
    fieldState,
  } = useController<Values, 'consent'>({
    name: 'consent',
    rules: { required: t('errors.consent_required') },
  });
  return (
    <>
      <Box color="muted">{t(`consent.${kind}`)}</Box>
      <Panel>
        <Stack gap={2} align="start">
          <Box textStyle="strong">{t('consent.title')}</Box>
          <Box textStyle="small">{t('consent.text')}</Box>
          {privacy && (
            <OutsideLink variant="plain" px={0} href={privacy}>
              {t('consent.privacy')}
            </OutsideLink>
          )}
        </Stack>
      </Panel>
      <Checkbox
        {...field}
        checked={value}
        label={t('consent.agree')}
        error={fieldState.error?.message}
      />
    </>
  );
}
