import { Stack } from '@chakra-ui/react';
import { lazyScreen } from '@krapao/frame';
import { Notice, SkeletonRows } from '@krapao/ui';
import { Suspense, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { isAddressField, isAsked, isChoiceField, type Field } from '../../contract';
import { useT } from '../texts';
import { useApplication, type Values } from '../wizard/application';
import { AddressQuestion } from './address-question';
import { ChoiceQuestion } from './choice-question';
import { DateQuestion } from './date-question';
import { PhotoQuestion } from './photo-question';
import { TextQuestion } from './text-question';

// It brings the sub-window library and the QR encoder.
const LivenessQuestion = lazyScreen(
  () => import('../liveness/liveness-question'),
  'LivenessQuestion',
);

function Question({ field }: { field: Field }): ReactNode {
  if (field === 'liveness')
    return (
      <Suspense fallback={<SkeletonRows rows={1} />}>
        <LivenessQuestion />
      </Suspense>
    );
  if (field === 'documentPhoto' || field === 'selfie') return <PhotoQuestion name={field} />;
  if (isAddressField(field)) return <AddressQuestion name={field} />;
  if (field === 'nationality' || isChoiceField(field)) return <ChoiceQuestion name={field} />;
  if (field === 'birthDate' || field === 'issueDate' || field === 'expiryDate')
    return <DateQuestion name={field} />;
  return <TextQuestion name={field} />;
}

export function Questions({ fields }: { fields: Field[] }): ReactNode {
  const t = useT();
  const { corrections } = useApplication();
  const values = useWatch() as Values;
  return fields
    .filter((field) => isAsked(field, values))
    .map((field) => {
      const reason = corrections.find((it) => it.field === field)?.reason;
      return (
        <Stack key={field} gap={2}>
          <Notice tone="warning">{reason && t('reason', { reason })}</Notice>
          <Question field={field} />
        </Stack>
      );
    });
}
