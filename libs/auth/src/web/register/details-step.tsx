import { Box, Stack } from '@chakra-ui/react';
import type { CallForm } from '@krapao/form';
import { useAppConfig } from '@krapao/frame';
import { parsePromotionCode } from '@krapao/member/contract';
import { Button, Notice, Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import { DEFAULT_PROMOTION_CODE_KEY } from '../../contract';
import { StepForm, StepTitle } from '../parts/step-form';
import { useT } from '../texts';
import type { Details, Kind } from './details';
import { DetailsFields } from './details-fields';

interface DetailsStepProps {
  form: CallForm<Details>;
  kind: Kind;
  isOldMember: boolean;
  /** The promotion code was left empty, and the member is asked whether to go on without. */
  isAsking: boolean;
  onAsked(): void;
  onSkipped(): Promise<void>;
}

export function DetailsStep({
  form,
  kind,
  isOldMember,
  isAsking,
  onAsked,
  onSkipped,
}: DetailsStepProps): ReactNode {
  const t = useT();

  // Should staff have mistyped it, an empty code means the same to the server.
  const defaultCode =
    parsePromotionCode(useAppConfig().settings[DEFAULT_PROMOTION_CODE_KEY] as string) ?? '';

  async function goOnWithoutCode(): Promise<void> {
    onAsked();
    form.setValue('promotionCode', defaultCode);
    await onSkipped();
  }

  return (
    <>
      <StepForm submitLabel={t('next')} form={form}>
        {isOldMember ? (
          <>
            <StepTitle title={t('register.oldTitle')} />
            <Notice tone="brand">{t('errors.old_member')}</Notice>
          </>
        ) : (
          <StepTitle title={t('details.title')} text={t(`details.${kind}Intro`)} />
        )}
        <DetailsFields kind={kind} isOldMember={isOldMember} />
      </StepForm>
      {isAsking && (
        <Sheet title={t('promotion.emptyTitle')} onClose={onAsked}>
          <Stack gap={2}>
            <Box mb={2}>{t('promotion.emptyText', { defaultCode })}</Box>
            <Button onClick={goOnWithoutCode}>{t('promotion.useDefault')}</Button>
            <Button variant="plain" onClick={onAsked}>
              {t('promotion.enter')}
            </Button>
          </Stack>
        </Sheet>
      )}
    </>
  );
}
