import { Box, chakra, Flex } from '@chakra-ui/react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { FieldNote, type FieldProps } from './field';

type InputProps = Omit<ComponentProps<typeof chakra.input>, 'children'>;

const Mark = chakra('input', { base: { boxSize: 5, flexShrink: 0, accentColor: 'primary' } });
const Label = chakra('label', {
  base: { display: 'flex', alignItems: 'center', gap: 3, minH: 'tap', cursor: 'pointer' },
});

export function Checkbox({
  label,
  error,
  ...input
}: { label: ReactNode; error?: string } & InputProps): ReactNode {
  const noteId = useId();
  return (
    <Box>
      <Label>
        <Mark
          type="checkbox"
          aria-invalid={Boolean(error)}
          aria-describedby={error && noteId}
          {...input}
        />
        <span>{label}</span>
      </Label>
      <FieldNote id={noteId} error={error} />
    </Box>
  );
}

interface ChoiceFieldProps extends FieldProps, InputProps {
  options: readonly { value: string; label: string }[];
  /** One under another, for long labels. */
  stacked?: boolean;
}

const SNUG = { gap: 2, px: 2.5 } as const;
const NARROW = { flexDirection: 'column-reverse', gap: 0, px: 0, py: 2 } as const;

/** Radio buttons. Spread a form's `register()` on it, or give it `name`, `value` and `onChange`. */
export function ChoiceField({
  label,
  hint,
  error,
  options,
  stacked,
  value,
  ...input
}: ChoiceFieldProps): ReactNode {
  const noteId = useId();
  return (
    <chakra.fieldset minW={0} aria-describedby={(error ?? hint) && noteId}>
      <chakra.legend textStyle="strong" mb={1}>
        {label}
      </chakra.legend>
      <Flex direction={stacked ? 'column' : 'row'} wrap={stacked ? undefined : 'wrap'} gap={2}>
        {options.map((option) => (
          <Label
            key={option.value}
            flex="1"
            minH={12}
            px={4}
            py={1}
            bg="surface"
            rounded="control"
            borderWidth="1px"
            borderColor={error ? 'danger' : 'outline'}
            {...(!stacked && options.length === 3 && SNUG)}
            {...(!stacked && options.length > 3 && NARROW)}
          >
            <Mark
              type="radio"
              value={option.value}
              checked={value === undefined ? undefined : value === option.value}
              {...input}
            />
            {option.label}
          </Label>
        ))}
      </Flex>
      <FieldNote id={noteId} hint={hint} error={error} />
    </chakra.fieldset>
  );
}
