import { Box } from '@chakra-ui/react';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { Button, Checkbox, Columns, Notice, Sheet, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import {
  ALL_DAY,
  everyDay,
  setOpeningHours,
  WEEKDAYS,
  type Shift,
  type StoreView,
  type Weekday,
} from '../../contract';
import { useT } from '../texts';

const USUAL: Shift = { opens: '08:00', closes: '20:00' };

function ShiftFields({ shift, onChange }: { shift: Shift; onChange(to: Shift): void }): ReactNode {
  const t = useT();
  return (
    <Columns count={2} gap={3}>
      {(['opens', 'closes'] as const).map((end) => (
        <TextField
          key={end}
          type="time"
          label={t(`hours.${end}`)}
          error={shift[end] ? undefined : t('hours.timeRequired')}
          value={shift[end]}
          onChange={({ target }) => onChange({ ...shift, [end]: target.value })}
        />
      ))}
    </Columns>
  );
}

export function HoursSheet({ store, onClose }: { store: StoreView; onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(setOpeningHours, {
    defaultValues: { hours: store.missing.includes('hours') ? everyDay(USUAL) : store.hours },
    toInput: ({ hours }) => ({ storeId: store.storeId, hours }),
    onSuccess: onClose,
  });
  const { value: hours, onChange: setHours } = useController({
    control: form.control,
    name: 'hours',
  }).field;
  const shifts = Object.values(hours);
  const [first = USUAL] = shifts;
  const [alike, setAlike] = useState(
    shifts.every(({ opens, closes }) => opens === first.opens && closes === first.closes),
  );

  const setAll = (shift: Shift): void =>
    setHours(Object.fromEntries(Object.keys(hours).map((day) => [day, shift])));
  function toggle(day: Weekday): void {
    const { [day]: was, ...others } = hours;
    setHours(was ? others : { ...others, [day]: first });
  }
  function toggleAlike(): void {
    if (!alike) setAll(first);
    setAlike(!alike);
  }

  return (
    <Sheet title={t('hours.title')} onClose={onClose}>
      <Form form={form} gap={3}>
        <Checkbox label={t('hours.alike')} checked={alike} onChange={toggleAlike} />
        {alike && <ShiftFields shift={first} onChange={setAll} />}
        <Box textStyle="small" color="muted">
          {t('hours.hint')}
        </Box>
        <Columns count={alike ? 2 : 1}>
          {WEEKDAYS.map((day) => (
            <Box key={day} role="group" aria-label={t(`day.${day}`)}>
              <Checkbox
                label={t(`day.${day}`)}
                checked={day in hours}
                onChange={() => toggle(day)}
              />
              {!alike && hours[day] && (
                <ShiftFields
                  shift={hours[day]}
                  onChange={(shift) => setHours({ ...hours, [day]: shift })}
                />
              )}
            </Box>
          ))}
        </Columns>
        <Button variant="plain" onClick={() => setHours(everyDay(ALL_DAY))}>
          {t('hours.always')}
        </Button>
        <Notice tone="warning">{shifts.length === 0 && t('hours.noDays')}</Notice>
        <FormFailure form={form} />
        <Button disabled={shifts.some(({ opens, closes }) => !opens || !closes)} type="submit">
          {t('save')}
        </Button>
      </Form>
    </Sheet>
  );
}
