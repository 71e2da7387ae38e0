import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Button, Chips, EmptyState, Loaded, Navigate, Screen, useFilter } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { bookErrors, listPrompts, type Prompt } from '../../contract';
import { BOOK } from '../links';
import { PromptList } from '../parts/prompt-list';
import { PromptSheet } from '../parts/prompt-sheet';
import { useT } from '../texts';

const SORTS = ['newest', 'oldest', 'popular'] as const;
const ORDERS: Record<(typeof SORTS)[number], (a: Prompt, b: Prompt) => number> = {
  newest: (a, b) => b.createdAt.localeCompare(a.createdAt),
  oldest: (a, b) => a.createdAt.localeCompare(b.createdAt),
  popular: (a, b) => b.uses - a.uses,
};

export function ShelfScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [params] = useSearchParams();
  const kind = params.has('folder') ? 'folder' : 'category';
  const id = Number(/^\d{1,9}$/.exec(params.get(kind) ?? '')?.[0] ?? 0);
  const query = useCall(listPrompts, { in: kind, id }, { enabled: id > 0 });
  const [sort = 'newest', setSort] = useFilter('sort', SORTS);
  const [adding, setAdding] = useState(false);
  if (!id || bookErrors.is(query.error, 'shelf_not_found')) return <Navigate to={BOOK} replace />;

  const options = SORTS.map((value) => ({ value, label: t(`list.${value}`) }));
  const footer = <Button onClick={() => setAdding(true)}>{t('list.add')}</Button>;
  return (
    <Screen title={query.data?.name[language] ?? t('title')} back={BOOK} footer={footer}>
      <Loaded query={query}>
        {({ prompts }) =>
          prompts.length === 0 ? (
            <EmptyState drawing="idea" title={t('list.empty')} text={t('list.emptyText')} />
          ) : (
            <>
              <Chips label={t('list.sort')} options={options} value={sort} onChange={setSort} />
              <PromptList prompts={[...prompts].sort(ORDERS[sort])} />
            </>
          )
        }
      </Loaded>
      {adding && (
        <PromptSheet
          title={t('list.add')}
          draft={kind === 'folder' ? { folderId: id } : {}}
          onClose={() => setAdding(false)}
        />
      )}
    </Screen>
  );
}
