import { chakra } from '@chakra-ui/react';
import { Eye, EyeOff, Search } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useT } from '../texts';
import { IconButton } from './button';
import { Field, type FieldProps } from './field';

type InputProps = FieldProps & ComponentProps<typeof chakra.input>;

const SearchMark = chakra(Search, { base: { flexShrink: 0, mr: 3, color: 'muted' } });

/** `end` goes inside the field, after the text: a unit or a button. */
export function TextField({
  label,
  hint,
  error,
  end,
  ...input
}: InputProps & { end?: ReactNode }): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <>
          <chakra.input {...control} {...input} />
          {end ?? (input.type === 'search' && <SearchMark aria-hidden />)}
        </>
      )}
    </Field>
  );
}

export function PasswordField(props: InputProps): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(false);
  const toggle = (
    <IconButton
      icon={shown ? EyeOff : Eye}
      label={t(shown ? 'hide' : 'show')}
      color="muted"
      mr={1}
      onClick={() => setShown(!shown)}
    />
  );
  return (
    <TextField
      type={shown ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      end={toggle}
      {...props}
    />
  );
}

export function TextAreaField({
  label,
  hint,
  error,
  ...area
}: FieldProps & ComponentProps<typeof chakra.textarea>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <chakra.textarea rows={3} py={3} {...control} {...area} />}
    </Field>
  );
}

/** Its children are `<option>` elements. */
export function SelectField({
  label,
  hint,
  error,
  ...select
}: FieldProps & ComponentProps<typeof chakra.select>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <chakra.select mr={3} {...control} {...select} />}
    </Field>
  );
}
