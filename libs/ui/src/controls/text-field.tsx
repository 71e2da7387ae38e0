import { Box, chakra, Flex } from '@chakra-ui/react';
import { useId, type ComponentProps, type ReactNode } from 'react';

interface TextFieldProps extends ComponentProps<typeof chakra.input> {
  label: string;
  hint?: string;
  error?: string;
  /** Inside the field, after the text: a unit or a button. */
  end?: ReactNode;
}

export function TextField({ label, hint, error, end, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  const note = error ?? hint;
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
        <chakra.input
          id={id}
          aria-invalid={Boolean(error)}
          aria-describedby={note ? `${id}-note` : undefined}
          w="full"
          minW={0}
          minH={12}
          px={4}
          bg="transparent"
          outline="none"
          _placeholder={{ color: 'outline', fontWeight: 400 }}
          {...input}
        />
        {end}
      </Flex>
      {note && (
        <Box
          id={`${id}-note`}
          key={error}
          role={error ? 'alert' : undefined}
          mt={1}
          textStyle="small"
          color={error ? 'danger' : 'muted'}
        >
          {note}
        </Box>
      )}
    </Box>
  );
}
