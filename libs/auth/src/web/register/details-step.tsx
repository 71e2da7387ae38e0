import { Box, Stack } from '@chakra-ui/react';
import { useAppConfig } from '@krapao/frame';
import { parsePromotionCode } from '@krapao/member/contract';
import { Button, Notice, Sheet } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { DEFAULT_PROMOTION_CODE_KEY } from '../../contract';
import { StepForm, StepTitle } from '../parts/step-form';
import { useT } from '../texts';
import type { Details, Kind } from './details';
import { DetailsFields } from './details-fields';

interface DetailsStepProps {
  kind: Kind;
  isOldMember: boolean;
  /** Shows its own failures. */
  onComplete(): Promise<void>;
}

export function DetailsStep({ kind, isOldMember, onComplete }: DetailsStepProps): ReactNode {
  const t = useT();
  const { handleSubmit, setValue } = useFormContext<Details>();
  const [isAsking, setIsAsking] = useState(false);
  // Should staff have mistyped it, an empty code means the same to the server.
  const defaultCode =
    parsePromotionCode(useAppConfig().settings[DEFAULT_PROMOTION_CODE_KEY] as string) ?? '';

  async function submit({ promotionCode }: Details): Promise<void> {
    if (isOldMember || promotionCode.trim()) await onComplete();
    else setIsAsking(true);
  }

  async function goOnWithoutCode(): Promise<void> {
    setIsAsking(false);
    setValue('promotionCode', defaultCode);
    await onComplete();
  }

  return (
    <>
      <StepForm submitLabel={t('continue')} onSubmit={handleSubmit(submit)}>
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
        <Sheet title={t('promotion.emptyTitle')} onClose={() => setIsAsking(false)}>
          <Stack gap={2}>
            <Box mb={2}>{t('promotion.emptyText', { defaultCode })}</Box>
            <Button onClick={goOnWithoutCode}>{t('promotion.useDefault')}</Button>
            <Button variant="plain" onClick={() => setIsAsking(false)}>
              {t('promotion.enter')}
            </Button>
          </Stack>
        </Sheet>
      )}
    </>
  );
}
