import { Box, chakra, Flex } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

export interface FieldProps {
  label: string;
  hint?: string;
  error?: string;
}

export function FieldNote({
  id,
  hint,
  error,
}: { id: string } & Omit<FieldProps, 'label'>): ReactNode {
  return (
    (error ?? hint) && (
      <Box
        id={id}
        key={error}
        role={error ? 'alert' : undefined}
        mt={1}
        textStyle="small"
        color={error ? 'danger' : 'muted'}
      >
        {error ?? hint}
      </Box>
    )
  );
}

const CONTROL = {
  w: 'full',
  minW: 0,
  minH: 12,
  px: 4,
  bg: 'transparent',
  outline: 'none',
  _placeholder: { color: 'outline', fontWeight: 400 },
};

/** A label, a frame and a note around a control, which is given the props that tie it to them. */
export function Field({
  label,
  hint,
  error,
  children,
}: FieldProps & { children(control: object): ReactNode }): ReactNode {
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <Box>
      <chakra.label htmlFor={id} display="block" textStyle="strong" mb={1}>
        {label}
      </chakra.label>
      <Flex
        align="center"
        bg="surface"
        rounded="control"
        borderWidth="1px"
        borderColor={error ? 'danger' : 'outline'}
        outlineColor={error ? 'danger' : 'primary'}
        _focusWithin={{ outlineWidth: '2px', outlineStyle: 'solid', outlineOffset: '-1px' }}
      >
        {children({
          ...CONTROL,
          id,
          'aria-invalid': Boolean(error),
          'aria-describedby': (error ?? hint) ? noteId : undefined,
        })}
      </Flex>
      <FieldNote id={noteId} hint={hint} error={error} />
    </Box>
  );
}
