import { Box, Grid, Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { setBrand } from '@krapao/i18n';
import { BothLanguages, FieldPair, Page } from '@krapao/staff/console';
import { Button, Loaded, Panel, showToast } from '@krapao/ui';
import { useEffect, type ReactNode } from 'react';
import {
  getBrand,
  MAX_NAME_LENGTH,
  nameProblem,
  paletteOf,
  parseColor,
  saveBrand,
  type BrandChoice,
} from '../contract';
import { ColorField } from './color-field';
import { LogoField } from './logo-field';
import { Preview } from './preview';
import { useT } from './texts';
import type { BrandValues } from './values';

const NAMES = ['name', 'card', 'points'] as const;

function BrandForm({ saved }: { saved: BrandChoice }): ReactNode {
  const t = useT();
  const { name, card, points, primary, secondary, logo } = saved;
  useEffect(
    () =>
      setBrand({
        name,
        card,
        points,
        colors: paletteOf(primary, secondary),
        logo: logo ?? undefined,
      }),
    [name, card, points, primary, secondary, logo],
  );
  const defaultValues: BrandValues = { name, card, points, primary, secondary };
  const form = useCallForm(saveBrand, {
    edits: saved,
    defaultValues,
    toInput: (values) => ({
      ...values,
      primary: parseColor(values.primary),
      secondary: parseColor(values.secondary),
    }),
    onSuccess: () => showToast('success', t('saved')),
  });
  const checkName = (text: string): string | undefined => {
    const problem = nameProblem(text);
    return problem && t(`nameProblems.${problem}`);
  };

  return (
    <Form form={form}>
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 360px' }}
        gap={4}
        alignItems="start"
      >
        <Panel display="grid" gap={4}>
          {NAMES.map((field) => (
            <BothLanguages
              key={field}
              name={field}
              label={t(`names.${field}`)}
              maxLength={MAX_NAME_LENGTH}
              check={checkName}
              sideBySide
            />
          ))}
          <FieldPair>
            <ColorField name="primary" />
            <ColorField name="secondary" />
          </FieldPair>
          <LogoField saved={logo} />
          <FormFailure form={form} />
          <Button type="submit">{t('save')}</Button>
          <Box textStyle="small" color="muted">
            {t('elsewhere')}
          </Box>
        </Panel>
        <Stack gap={3}>
          <Preview savedLogo={logo} />
        </Stack>
      </Grid>
    </Form>
  );
}

export function BrandScreen(): ReactNode {
  const t = useT();
  const brand = useCall(getBrand, {});
  return (
    <Page title={t('title')} description={t('description')}>
      <Loaded query={brand}>{(saved) => <BrandForm key={saved.version} saved={saved} />}</Loaded>
    </Page>
  );
}
