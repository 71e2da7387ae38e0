import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ListRow, Loaded, Navigate, Panel, Screen } from '@krapao/ui';
import { LibraryBig } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getShelves } from '../../contract/book';
import { BOOK, shelfRoute } from '../links';
import { useT } from '../texts';
import { FoldersScreen } from './folders-screen';

/** One category's subcategories, or without an id the member's folders. */
export function CategoryScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const query = useCall(getShelves, {});
  const id = Number(useSearchParams()[0].get('id'));
  if (!id) return <FoldersScreen query={query} />;
  const category = query.data?.categories.find((one) => one.id === id && one.parentId === null);
  if (query.data && !category) return <Navigate to={BOOK} replace />;

  return (
    <Screen title={category?.name[language] ?? t('title')} back={BOOK}>
      <Loaded query={query}>
        {({ categories }) => (
          <Panel py={0}>
            {categories
              .filter(({ parentId, prompts }) => parentId === id && prompts > 0)
              .map((inside) => (
                <ListRow
                  key={inside.id}
                  to={shelfRoute('category', inside.id)}
                  icon={LibraryBig}
                  title={inside.name[language]}
                  subtitle={t('count', { count: inside.prompts })}
                />
              ))}
          </Panel>
        )}
      </Loaded>
    </Screen>
  );
}
