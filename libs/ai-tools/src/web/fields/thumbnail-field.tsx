import { Box, chakra, Flex } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { withLargeText } from '@krapao/ui';
import { Check } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Choice, Field, ToolOptions } from '../../contract';
import { Shape } from './shape';
import { useKeptInSight } from './use-kept-in-sight';

const URLS = import.meta.glob<string>('../drawings/choices/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

export const thumbnailOf = (drawings: string, value: Choice['value']): string | undefined =>
  URLS[`../drawings/choices/${drawings}-${value || 'none'}.svg`];

// The radio button lies unseen over its thumbnail, so taps, arrow keys and screen readers work as usual.
const Radio = chakra('input', {
  base: {
    position: 'absolute',
    inset: 0,
    boxSize: 'full',
    opacity: 0,
    cursor: 'pointer',
    zIndex: 1,
  },
});

const Frame = chakra('span', {
  base: {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'center',
    aspectRatio: 1,
    mb: 1,
    bg: 'surface',
    rounded: 'control',
    shadow: 'panel',
    overflow: 'hidden',
    outlineOffset: '2px',
    'input:checked + &': { outline: '2px solid {colors.primary}' },
    'input:focus-visible + &': { outline: '3px solid {colors.primaryBright}' },
  },
});

/** A shape's name, over its figures. */
const onTwoLines = (label: string): string => label.replace(' ', '\n');

interface ThumbnailFieldProps {
  field: Extract<Field, { kind: 'choice' }>;
  value: ToolOptions[string];
  onChange(value: Choice['value']): void;
}

/** A style or a shape, chosen by its looks from a line that scrolls sideways. */
export function ThumbnailField({ field, value, onChange }: ThumbnailFieldProps): ReactNode {
  const language = useLanguage();
  const name = useId();
  const line = useKeptInSight(field.choices.findIndex((choice) => choice.value === value));

  return (
    <chakra.fieldset minW={0}>
      <chakra.legend textStyle="strong">{field.label[language]}</chakra.legend>
      <Flex
        ref={line}
        position="relative"
        isolation="isolate"
        gap={2.5}
        mx={-4}
        px={4}
        pt={2}
        wrap={{ md: 'wrap' }}
        overflowX="auto"
        scrollbarWidth="thin"
      >
        {field.choices.map((choice) => (
          <chakra.label
            key={choice.value}
            position="relative"
            w="4.5rem"
            css={withLargeText({ w: '11ch' })}
            flexShrink={0}
            textStyle="tiny"
            textAlign="center"
            whiteSpace={choice.ratio ? 'pre' : undefined}
          >
            <Radio
              type="radio"
              aria-label={choice.label[language]}
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            <Frame>
              {field.drawings ? (
                <chakra.img
                  src={thumbnailOf(field.drawings, choice.value)}
                  alt=""
                  loading="lazy"
                  boxSize="full"
                />
              ) : (
                <Shape ratio={choice.ratio ?? 1} side={44} />
              )}
              {choice.value === value && (
                <chakra.span
                  position="absolute"
                  top={1}
                  right={1}
                  p={0.5}
                  bg="primary"
                  color="surface"
                  rounded="full"
                >
                  <Check size={12} strokeWidth={3} aria-hidden />
                </chakra.span>
              )}
            </Frame>
            {choice.ratio ? onTwoLines(choice.label[language]) : choice.label[language]}
          </chakra.label>
        ))}
      </Flex>
      {field.hint && (
        <Box mt={1} textStyle="small" color="muted">
          {field.hint[language]}
        </Box>
      )}
    </chakra.fieldset>
  );
}
