import { chakra } from '@chakra-ui/react';
import { useSurroundingForm } from '@krapao/form';
import { AddressFields } from '@krapao/member/web';
import { Checkbox } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { isCopied, SAME_AS, type AddressField } from '../../contract';
import { useT } from '../texts';
import { useApplication, type Values } from '../wizard/application';

export function AddressQuestion({ name }: { name: AddressField }): ReactNode {
  const t = useT();
  const { kind } = useApplication();
  const form = useSurroundingForm<Values>();
  const values = useWatch() as Values;
  const tick = kind === 'citizen' || name === 'workAddress' ? SAME_AS[name] : undefined;
  return (
    <chakra.fieldset minW={0}>
      <chakra.legend textStyle="heading" color="primary" mb={2}>
        {t(`fields.${name}`)}
      </chakra.legend>
      {tick && <Checkbox label={t(tick)} {...form.field(tick)} />}
      {!isCopied(name, kind, values) && <AddressFields name={name} />}
    </chakra.fieldset>
  );
}
