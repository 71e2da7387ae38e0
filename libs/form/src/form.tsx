import { chakra } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import { Notice } from '@krapao/ui';
import {
  createContext,
  use,
  useEffect,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { FormProvider, type FieldValues } from 'react-hook-form';
import type { CallForm } from './call-form';

const FormContext = createContext<unknown>(null);

type FormProps<Values extends FieldValues> = { form: CallForm<Values> } & Omit<
  ComponentProps<typeof chakra.form>,
  'onSubmit'
>;

/** The `<form>` element, as a column. Its children may use react-hook-form's hooks too. */
export function Form<Values extends FieldValues>({ form, ...props }: FormProps<Values>): ReactNode {
  return (
    <FormContext value={form}>
      <FormProvider {...form}>
        <chakra.form
          noValidate
          display="flex"
          flexDirection="column"
          gap={4}
          {...props}
          onSubmit={(event) => {
            event.preventDefault();
            void form.submit();
          }}
        />
      </FormProvider>
    </FormContext>
  );
}

/** For a group of fields that is a component of its own. */
export function useSurroundingForm<Values extends FieldValues = FieldValues>(): CallForm<Values> {
  const form = use(FormContext);
  if (!form) throw new Error('useSurroundingForm() works only inside a <Form>.');
  return form as CallForm<Values>;
}

/** Where a failure that belongs to no field shows. A form without one shows a toast. */
export function FormFailure({
  form: { takeFailures },
}: {
  form: Pick<CallForm<FieldValues>, 'takeFailures'>;
}): ReactNode {
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => takeFailures(setFailure), [takeFailures]);
  return <Notice tone="danger">{useErrorText(failure)}</Notice>;
}
