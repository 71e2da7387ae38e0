import { Stack } from '@chakra-ui/react';
import { whileInFlight } from '@krapao/api-client';
import { Button, TextField, locate } from '@krapao/ui';
import { LocateFixed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatPosition } from '../../contract';
import { useT } from '../texts';

interface PositionFieldProps {
  value: string;
  invalid: boolean;
  onChange(typed: string): void;
}

export function PositionField({ value, invalid, onChange }: PositionFieldProps): ReactNode {
  const t = useT();
  const [accuracy, setAccuracy] = useState<number | 'off'>();

  async function takeOwn(): Promise<void> {
    const here = await whileInFlight(locate);
    setAccuracy(here ? Math.ceil(here.accuracyMetres) : 'off');
    if (here) onChange(formatPosition(here));
  }
  const problem = accuracy === 'off' ? t('form.gpsOff') : invalid && t('form.positionInvalid');
  return (
    <Stack gap={2}>
      <TextField
        label={t('form.position')}
        hint={accuracy ? t('form.accuracy', { metres: accuracy }) : t('form.positionHint')}
        error={problem || undefined}
        placeholder="13.745600, 100.534100"
        autoComplete="off"
        value={value}
        onChange={({ target }) => {
          setAccuracy(undefined);
          onChange(target.value);
        }}
      />
      <Button variant="secondary" onClick={takeOwn}>
        <LocateFixed size={20} aria-hidden />
        {t('form.useMine')}
      </Button>
    </Stack>
  );
}
