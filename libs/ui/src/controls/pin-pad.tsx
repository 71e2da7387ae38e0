import { Box, Flex, Grid } from '@chakra-ui/react';
import { Delete } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useT } from '../texts';
import { Button } from './button';
import { growingUpTo } from '../theme/large-text';

const PIN_LENGTH = 6;
const ERASE = 'Backspace';
const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '', '0', ERASE];

interface PinPadProps {
  label: string;
  error?: string;
  disabled?: boolean;
  /** Called at the first digit, for work that can be done while the rest are typed. */
  onBegin?(): void;
  /** Called at the sixth digit. The pad ignores keys until it settles, and then clears. */
  onComplete(pin: string): unknown;
}

export function PinPad({
  label,
  error,
  disabled = false,
  onBegin,
  onComplete,
}: PinPadProps): ReactNode {
  const t = useT();
  // A ref, because a fast thumb can press again before React has rendered.
  const digits = useRef('');
  const [count, setCount] = useState(0);

  function enter(next: string): void {
    digits.current = next;
    setCount(next.length);
  }

  async function press(key: string): Promise<void> {
    if (disabled || digits.current.length === PIN_LENGTH) return;
    if (digits.current === '') onBegin?.();
    enter(key === ERASE ? digits.current.slice(0, -1) : digits.current + key);
    if (digits.current.length < PIN_LENGTH) return;
    // The caller shows its own failure through `error`.
    await Promise.allSettled([onComplete(digits.current)]);
    enter('');
  }

  const onKeyDown = useEffectEvent(({ key, ctrlKey, metaKey, target }: KeyboardEvent) => {
    const meantForUs = !ctrlKey && !metaKey && !(target instanceof HTMLInputElement);
    if (meantForUs && key && KEYS.includes(key)) void press(key);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <Flex role="group" aria-label={label} direction="column" align="center" textAlign="center">
      <Box color="muted">{label}</Box>
      <Flex role="img" aria-label={t('pin.entered', { count })} gap={4} mt={4} mb={2}>
        {Array.from({ length: PIN_LENGTH }, (_, index) => (
          <Box
            key={index}
            boxSize={4}
            rounded="full"
            borderWidth="2px"
            borderColor="primary"
            bg={index < count ? 'primary' : undefined}
          />
        ))}
      </Flex>
      <Flex role="alert" align="center" minH={12} textStyle="small" color="danger">
        {error}
      </Flex>
      <Grid templateColumns="repeat(3, 1fr)" gap={2.5} w="full" maxW="312px">
        {KEYS.map((key) =>
          key ? (
            <Button
              key={key}
              variant={key === ERASE ? 'plain' : 'secondary'}
              aria-label={key === ERASE ? t('pin.erase') : undefined}
              h={14}
              fontSize={growingUpTo(1.3, '1.5rem')}
              disabled={disabled || count === PIN_LENGTH}
              onClick={() => press(key)}
            >
              {key === ERASE ? <Delete size={28} aria-hidden /> : key}
            </Button>
          ) : (
            <span key="gap" />
          ),
        )}
      </Grid>
    </Flex>
  );
}
