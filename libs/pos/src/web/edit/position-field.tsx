import { Stack } from '@chakra-ui/react';
import { whileInFlight } from '@krapao/api-client';
import { useSurroundingForm } from '@krapao/form';
import { Button, TextField, locate } from '@krapao/ui';
import { LocateFixed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatPosition } from '../../contract';
import { useT } from '../texts';

export function PositionField(): ReactNode {
  const t = useT();
  const form = useSurroundingForm<{ position: string }>();
  const [accuracy, setAccuracy] = useState<number | 'off'>();

  async function takeOwn(): Promise<void> {
    const here = await whileInFlight(locate);
    setAccuracy(here ? Math.ceil(here.accuracyMetres) : 'off');
    if (here) form.setValue('position', formatPosition(here), { shouldValidate: true });
  }
  const field = form.field('position', {
    invalid: t('form.positionInvalid'),
    onChange: () => setAccuracy(undefined),
  });
  return (
    <Stack gap={2}>
      <TextField
        label={t('form.position')}
        hint={accuracy ? t('form.accuracy', { metres: accuracy }) : t('form.positionHint')}

        placeholder="13.745600, 100.534100"
        autoComplete="off"
        {...field}
        error={accuracy === 'off' ? t('form.gpsOff') : field.error}
      />
      <Button variant="secondary" onClick={takeOwn}>
        <LocateFixed size={20} aria-hidden />
        {t('form.useMine')}
      </Button>
    </Stack>
  );
}
