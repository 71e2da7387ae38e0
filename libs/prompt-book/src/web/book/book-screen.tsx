import { useCall } from '@krapao/api-client';
import { lazyScreen } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import {
  ButtonLink,
  EmptyState,
  IconButton,
  ListRow,
  Loaded,
  Panel,
  Screen,
  Section,
  TextField,
} from '@krapao/ui';
import { Folder, LibraryBig, Search, WandSparkles } from 'lucide-react';
import type { ReactNode, SyntheticEvent } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getShelves, searchPrompts } from '../../contract/book';
import { categoryRoute, FOLDERS } from '../links';
import { PromptList } from '../parts/prompt-list';
import { useT } from '../texts';

const HelperScreen = lazyScreen(() => import('../helper/helper-screen'), 'HelperScreen');
const HELPER = '?helper=1';

function Found({ text }: { text: string }): ReactNode {
  const t = useT();
  return (
    <Loaded query={useCall(searchPrompts, { text })}>
      {(prompts) =>
        prompts.length > 0 ? (
          <PromptList prompts={prompts} />
        ) : (
          <EmptyState drawing="search" title={t('noMatch')} text={t('noMatchText')}>
            <ButtonLink to={HELPER}>{t('helper.title')}</ButtonLink>
          </EmptyState>
        )
      }
    </Loaded>
  );
}

function Shelves(): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <>
      <Panel py={0}>
        <ListRow
          to={HELPER}
          icon={WandSparkles}
          tone="warning"
          title={t('helper.title')}
          subtitle={t('helper.text')}
        />
        <ListRow
          to={FOLDERS}
          icon={Folder}
          title={t('folders.title')}
          subtitle={t('folders.text')}
        />
      </Panel>
      <Section title={t('library')}>
        <Loaded query={useCall(getShelves, {})}>
          {({ categories }) => (
            <Panel py={0}>
              {categories.map(({ id, name }) => {
                const inside = categories.filter(
                  ({ parentId, prompts }) => parentId === id && prompts > 0,
                );
                const subtitle = inside.map((one) => one.name[language]).join(' · ');
                return (
                  subtitle && (
                    <ListRow
                      key={id}
                      to={categoryRoute(id)}
                      icon={LibraryBig}
                      title={name[language]}
                      subtitle={subtitle}
                    />
                  )
                );
              })}
            </Panel>
          )}
        </Loaded>
      </Section>
    </>
  );
}

export function BookScreen(): ReactNode {
  const t = useT();
  const [params, setParams] = useSearchParams();
  if (params.has('helper')) return <HelperScreen />;
  const text = params.get('q')?.trim().slice(0, 200) ?? '';
  const show = (q: string): void => setParams(q ? { q } : {}, { replace: true });

  function search(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    show(String(new FormData(event.currentTarget).get('q')));
  }

  return (
    <Screen title={t('title')} back="/ai">
      <form role="search" onSubmit={search}>
        <TextField
          type="search"
          name="q"
          label={t('search')}
          defaultValue={text}
          onChange={({ target }) => !target.value && show('')}
          end={<IconButton type="submit" icon={Search} label={t('searchAction')} mr={1} />}
        />
      </form>
      {text ? <Found text={text} /> : <Shelves />}
    </Screen>
  );
}
