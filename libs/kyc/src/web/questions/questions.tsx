import { Stack } from '@chakra-ui/react';
import { Notice } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { isAddressField, isAsked, isChoiceField, type Field } from '../../contract';
import { LivenessQuestion } from '../liveness/liveness-question';
import { useT } from '../texts';
import { useApplication, type Values } from '../wizard/application';
import { AddressQuestion } from './address-question';
import { ChoiceQuestion } from './choice-question';
import { DateQuestion } from './date-question';
import { PhotoQuestion } from './photo-question';
import { TextQuestion } from './text-question';

function Question({ field }: { field: Field }): ReactNode {
  if (field === 'liveness') return <LivenessQuestion />;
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
