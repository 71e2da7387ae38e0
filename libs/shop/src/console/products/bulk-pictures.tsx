import { Box, Flex, Stack } from '@chakra-ui/react';
import { request, useAction } from '@krapao/api-client';
import { useErrorText, useLanguage } from '@krapao/i18n';
import { uploadFile } from '@krapao/media/web';
import type { Localized } from '@krapao/protocol';
import { DataTable, SmallButton } from '@krapao/staff/console';
import { Badge, Panel, showError, showToast } from '@krapao/ui';
import { type ReactNode, useRef, useState } from 'react';
import {
  addPicture,
  matchPictures,
  MOST_PICTURE_FILES,
  PRODUCT_PICTURE,
} from '../../contract/staff-catalogue';
import { useT } from '../texts';

interface Chosen {
  file: File;
  product: { id: number; name: Localized } | null;
  isAdded?: true;
  error?: unknown;
}

/** Without the extension, `MUG` comes before `MUG-2` and so is the cover. */
const stemOf = ({ name }: File): string => name.replace(/\.\w+$/, '');

async function keyOf(file: File, productId: number): Promise<string> {
  const digest = new Uint32Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
  return ['product', productId, ...digest.slice(0, 3)].join('-');
}

function Outcome({ product, isAdded, error }: Chosen): ReactNode {
  const t = useT();
  const failure = useErrorText(error);
  if (!product) return <Badge tone="warning">{t('pictures.noMatch')}</Badge>;
  if (isAdded) return <Badge tone="success">{t('pictures.added')}</Badge>;
  return error ? <Box color="danger">{failure}</Box> : t('pictures.waiting');
}

export function BulkPictures(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const input = useRef<HTMLInputElement>(null);
  const add = useAction(addPicture);
  const [chosen, setChosen] = useState<Chosen[]>([]);
  const [isSending, setSending] = useState(false);
  const left = chosen.filter(({ product, isAdded }) => product && !isAdded);

  async function choose(given: File[]): Promise<void> {
    if (given.length > MOST_PICTURE_FILES)
      return showToast('warning', t('pictures.tooMany', { most: MOST_PICTURE_FILES }));
    const files = given.sort((a, b) => stemOf(a).localeCompare(stemOf(b), 'en', { numeric: true }));
    const products = await request(matchPictures, { names: files.map(({ name }) => name) });
    setChosen(files.map((file, index) => ({ file, product: products[index] ?? null })));
  }

  async function send(file: File, id: number): Promise<void> {
    // The same key gives the same stored file, so loading a folder again adds nothing twice.
    const key = await keyOf(file, id);
    const stored = await uploadFile<{ id: string }>(PRODUCT_PICTURE, file, { key });
    await add.mutateAsync({ id, fileId: stored.id });
  }

  async function sendAll(): Promise<void> {
    setSending(true);
    for (const { file, product } of left) {
      const outcome = await send(file, product?.id ?? 0).then(
        () => ({ isAdded: true as const }),
        (error: unknown) => ({ error }),
      );
      setChosen((all) => all.map((one) => (one.file === file ? { ...one, ...outcome } : one)));
    }
    setSending(false);
  }

  return (
    <Stack gap={3}>
      <Panel>
        <Flex align="center" gap={2} wrap="wrap">
          <Box flex="1" minW="min(15rem, 100%)">
            {t('pictures.help')}
          </Box>
          <input
            ref={input}
            hidden
            multiple
            type="file"
            accept="image/*,.heic"
            aria-label={t('pictures.choose')}
            onChange={({ target }) => {
              choose([...(target.files ?? [])]).catch(showError);
              target.value = '';
            }}
          />
          <SmallButton disabled={isSending} onClick={() => input.current?.click()}>
            {t('pictures.choose')}
          </SmallButton>
          <SmallButton
            variant="primary"
            disabled={isSending || left.length === 0}
            onClick={sendAll}
          >
            {t('pictures.send', { left: left.length })}
          </SmallButton>
        </Flex>
      </Panel>
      {chosen.length > 0 && (
        <DataTable
          label={t('pictures.title')}
          query={{ data: chosen, error: null, refetch: () => undefined }}
          empty=""
          rowKey={({ file }) => file.name}
          columns={[
            { header: t('pictures.file'), text: ({ file }) => file.name },
            { header: t('product.name'), text: ({ product }) => product?.name[language] ?? '' },
            { header: t('orders.status'), cell: (one) => <Outcome {...one} /> },
          ]}
        />
      )}
    </Stack>
  );
}
