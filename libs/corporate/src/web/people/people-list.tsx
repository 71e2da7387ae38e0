import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { cleanTyped, formatHundredths, formatMobile } from '@krapao/thai';
import {
  Badge,
  Button,
  EmptyNote,
  ListRow,
  Panel,
  Section,
  showError,
  Spread,
  TextField,
} from '@krapao/ui';
import { UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Person, type Roster, withdrawInvitation } from '../../contract/people';
import { useT } from '../texts';

const SEARCH_FROM = 8;
const SHOWN = 50;

export function PeopleList({
  roster,
  onOpen,
}: {
  roster: Roster;
  onOpen(person: Person): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const withdraw = useAction(withdrawInvitation);
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(SHOWN);
  const squeezed = (text: string): string => cleanTyped(text).toLowerCase().replace(/[ -]/g, '');
  const fits = (text: string): boolean => squeezed(text).includes(squeezed(search));
  const people = roster.people.filter(({ name }) => fits(name.th) || fits(name.en));
  const invited = roster.invitations.filter(({ mobile }) => fits(mobile));
  const usedOf = ({ usedHundredths, capHundredths }: Person): string =>
    t('usedOf', {
      used: formatHundredths(usedHundredths),
      cap: formatHundredths(capHundredths ?? roster.defaultCapHundredths),
    });

  return (
    <>
      {(search || roster.people.length + roster.invitations.length >= SEARCH_FROM) && (
        <TextField
          type="search"
          label={t('people.search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <Section title={t('people.seats', { used: roster.people.length, seats: roster.seats })}>
        <Panel py={1}>
          {people.length === 0 && <EmptyNote drawing="search">{t('people.noMatch')}</EmptyNote>}
          {people.slice(0, shown).map((person) => (
            <ListRow
              key={person.personId}
              icon={UserRound}
              title={person.name[language]}
              subtitle={usedOf(person)}
              end={
                person.corpRole === 'admin' ? (
                  <Badge tone="brand">{t('role.admin')}</Badge>
                ) : undefined
              }
              onClick={() => onOpen(person)}
            />
          ))}
        </Panel>
      </Section>
      {invited.length > 0 && (
        <Section title={t('people.invited')}>
          <Panel py={1}>
            {invited.slice(0, shown).map(({ mobile }) => (
              <Spread key={mobile} alignItems="center">
                {formatMobile(mobile)}
                <Button
                  variant="plain"
                  onClick={() =>
                    withdraw.mutate({ mobile }, { onError: (error) => void showError(error) })
                  }
                >
                  {t('people.withdraw')}
                </Button>
              </Spread>
            ))}
          </Panel>
        </Section>
      )}
      {Math.max(people.length, invited.length) > shown && (
        <Button variant="secondary" onClick={() => setShown(shown + SHOWN)}>
          {t('people.more')}
        </Button>
      )}
    </>
  );
}
