import { Box, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { IconButton, ListRow, Loaded, Panel, Section } from '@krapao/ui';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listSavedBills, type SavedBill } from '../../contract/saved';
import { GROUP_ICONS } from '../group-icons';
import { useT } from '../texts';
import { SaveSheet } from '../later-parts';

export function SavedBills(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [edited, setEdited] = useState<SavedBill>();

  function row(bill: SavedBill): ReactNode {
    const { savedId, name, biller, remindDay } = bill;
    const reminder = remindDay && t('saved.remindsOn', { day: remindDay });
    return (
      <Flex key={savedId} align="center">
        <Box flex="1" minW={0}>
          <ListRow
            icon={GROUP_ICONS[biller.group]}
            title={name}
            subtitle={[biller.name[language], reminder].filter(Boolean).join(' · ')}
            to={`/bills?saved=${savedId}`}
            end={<span />}
          />
        </Box>
        <IconButton
          icon={Pencil}
          label={t('saved.editNamed', { name })}
          onClick={() => setEdited(bill)}
        />
      </Flex>
    );
  }

  return (
    <>
      <Loaded query={useCall(listSavedBills, {})}>
        {(bills) =>
          bills.length > 0 && (
            <Section title={t('saved.title')}>
              <Panel py={0}>{bills.map(row)}</Panel>
            </Section>
          )
        }
      </Loaded>
      {edited && <SaveSheet bill={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
