import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { ListRow, Loaded, Panel, Screen } from '@krapao/ui';
import { Images, Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { IMAGE_CATEGORIES, listTools, type ListedTool } from '../../contract';
import { CATEGORY_ICONS } from '../icons';
import { useT } from '../texts';
import { ToolList } from './tool-list';

export function PackageScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('hubs.package')} back="/ai">
      <Box px={1} color="muted">
        {t('hubs.packageText')}
      </Box>
      <Panel py={0}>
        <ListRow icon={Images} title={t('hubs.image')} to="/ai/extra_package/image" />
      </Panel>
      <ToolList categories={['chat', 'business', 'image', 'audio']} />
    </Screen>
  );
}

export function ImageCategoriesScreen(): ReactNode {
  const t = useT();
  const rowsOf = (tools: ListedTool[]): ReactNode =>
    IMAGE_CATEGORIES.map((category) => {
      const own = tools.filter((tool) => tool.category === category);
      return (
        <ListRow
          key={category}
          icon={CATEGORY_ICONS[category]}
          title={t(`categories.${category}`)}
          subtitle={own.length > 0 ? t('hubs.count', { count: own.length }) : t('hubs.empty')}
          // Video has no hub of its own.
          to={
            category === 'video'
              ? (own[0]?.path ?? '/ai/pro/image')
              : `/ai/extra_package/${category}`
          }
        />
      );
    });
  return (
    <Screen title={t('hubs.image')} back="/ai/extra_package">
      <Loaded query={useCall(listTools, {})}>
        {(tools) => <Panel py={0}>{rowsOf(tools)}</Panel>}
      </Loaded>
      <Panel py={0}>
        <ListRow icon={Lightbulb} title={t('examples.title')} to="/ai/example" />
      </Panel>
    </Screen>
  );
}
