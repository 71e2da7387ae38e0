import { chakra, Flex, Grid } from '@chakra-ui/react';
import { request, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { Picture } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { type Column, DataTable, Page, SmallButton, useWhen } from '@krapao/staff/console';
import { Loaded, Notice, Panel, Section, showError } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import {
  decideFaceCheck,
  type FaceCheckRow,
  getFacePhotos,
  listFaceChecks,
} from '../contract/risk';
import { useT } from './texts';

function Photo({ picture, caption }: { picture: Picture; caption: string }): ReactNode {
  return (
    <figure>
      <chakra.img
        src={useFileUrl()(picture.full)}
        alt=""
        w="full"
        h="18rem"
        objectFit="contain"
        bg="page"
        rounded="control"
      />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Comparison({
  check: { checkId, name },
  onDone,
}: {
  check: FaceCheckRow;
  onDone(): void;
}): ReactNode {
  const t = useT();
  const decide = (isSamePerson: boolean): Promise<unknown> =>
    request(decideFaceCheck, { checkId, isSamePerson }).then(onDone, showError);
  return (
    <Section title={name[useLanguage()]}>
      <Loaded query={useCall(getFacePhotos, { checkId })}>
        {({ selfie, frames }) => (
          <Panel display="grid" gap={3} textStyle="small">
            <Notice tone="warning">{!selfie && t('faces.noSelfie')}</Notice>
            <Grid templateColumns="repeat(4, 1fr)" gap={2}>
              {selfie && <Photo picture={selfie} caption={t('faces.selfie')} />}
              {frames.map(({ turn, picture }) => (
                <Photo key={turn} picture={picture} caption={t(`faces.turns.${turn}`)} />
              ))}
            </Grid>
            <Flex gap={2}>
              <SmallButton onClick={() => decide(true)}>{t('faces.same')}</SmallButton>
              <SmallButton variant="danger" onClick={() => decide(false)}>
                {t('faces.notSame')}
              </SmallButton>
            </Flex>
          </Panel>
        )}
      </Loaded>
    </Section>
  );
}

export function FacesScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const [open, setOpen] = useState<FaceCheckRow>();
  const columns: Column<FaceCheckRow>[] = [
    { header: t('fields.time'), text: ({ at }) => when(at) },
    { header: t('fields.member'), text: ({ name, memberId }) => `${name[language]} · ${memberId}` },
    { header: t('faces.score'), text: ({ score }) => score?.toFixed(1) ?? t('faces.notCompared') },
    {
      header: t('faces.photos'),
      cell: (check) => (
        <SmallButton onClick={() => setOpen(check)}>{t('faces.compare')}</SmallButton>
      ),
    },
  ];
  return (
    <Page title={t('faces.title')} description={t('faces.description')}>
      {open && <Comparison key={open.checkId} check={open} onDone={() => setOpen(undefined)} />}
      <DataTable
        label={t('faces.title')}
        query={useCall(listFaceChecks, {})}
        columns={columns}
        rowKey={({ checkId }) => checkId}
        empty={t('faces.empty')}
        drawing="face"
      />
    </Page>
  );
}
