import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Button, SelectField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import type { Kind } from '../../contract/fields';
import { removePerson, updatePerson, type Person, type Roster } from '../../contract/people';
import { FormSheet } from '../form-sheet';
import { useT } from '../texts';
import { RoleField } from './role-field';
import { useCapField } from './use-cap-field';

interface PersonSheetProps {
  kind: Kind;
  person: Person;
  roster: Roster;
  onClose(): void;
}

export function PersonSheet({ kind, person, roster, onClose }: PersonSheetProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const update = useAction(updatePerson);
  const remove = useAction(removePerson);
  const cap = useCapField(person.capHundredths, roster.defaultCapHundredths);
  const [corpRole, setRole] = useState(person.corpRole);
  const [supervisorId, setSupervisor] = useState(person.supervisorId);
  const [isRemoving, setRemoving] = useState(false);
  const { personId } = person;
  const sheet = { title: person.name[language], onClose };

  function save(): void {
    const capHundredths = cap.read();
    if (capHundredths === undefined) return;
    update.mutate({ personId, corpRole, capHundredths, supervisorId }, { onSuccess: onClose });
  }

  if (isRemoving) {
    const onSubmit = (): void => remove.mutate({ personId }, { onSuccess: onClose });
    return (
      <FormSheet
        {...sheet}
        action={remove}
        submitLabel={t('people.removeNow')}
        danger
        onSubmit={onSubmit}
      >
        {t('people.removeText')}
      </FormSheet>
    );
  }
  const askToRemove = (
    <Button variant="plain" color="danger" onClick={() => setRemoving(true)}>
      {t('people.remove')}
    </Button>
  );
  return (
    <FormSheet
      {...sheet}
      action={update}
      submitLabel={t('save')}
      onSubmit={save}
      after={askToRemove}
    >
      <RoleField value={corpRole} onChange={setRole} />
      {cap.field}
      <SelectField
        label={t(`${kind}.supervisor`)}
        value={supervisorId ?? ''}
        onChange={({ target }) => setSupervisor(target.value || null)}
      >
        <option value="">{t('nobody')}</option>
        {roster.people
          .filter((other) => other.personId !== personId)
          .map((other) => (
            <option key={other.personId} value={other.personId}>
              {other.name[language]}
            </option>
          ))}
      </SelectField>
    </FormSheet>
  );
}
