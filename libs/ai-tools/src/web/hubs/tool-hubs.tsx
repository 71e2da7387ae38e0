import type { AppLink } from '@krapao/protocol';
import { Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { type Preset, PRESETS } from '../../contract';
import { useT } from '../texts';
import { PICTURE_CATEGORIES } from './hub-links';
import { ToolList, type ToolListProps } from './tool-list';

const IMAGES = '/ai/extra_package/image';

interface HubProps extends Partial<ToolListProps> {
  title: Parameters<ReturnType<typeof useT>>[0];
  back: AppLink;
}

function Hub({ title, back, categories = [], presets }: HubProps): ReactNode {
  const t = useT();
  return (
    <Screen title={t(title)} back={back}>
      <ToolList categories={categories} presets={presets} />
    </Screen>
  );
}

const presetsOf = (group: Preset['group']): Preset[] =>
  PRESETS.filter((preset) => preset.group === group);

export const ProImageScreen = (): ReactNode => (
  <Hub title="hubs.image" back="/ai/pro" categories={[...PICTURE_CATEGORIES, 'image']} />
);
export const ProAudioScreen = (): ReactNode => (
  <Hub title="hubs.audio" back="/ai/pro" categories={['audio']} />
);
export const ProBusinessScreen = (): ReactNode => (
  <Hub
    title="hubs.business"
    back="/ai/pro"
    categories={['business']}
    presets={presetsOf('business')}
  />
);
export const EducationScreen = (): ReactNode => (
  <Hub title="hubs.education" back="/ai" presets={presetsOf('education')} />
);
export const CreateImageScreen = (): ReactNode => (
  <Hub title="categories.create_image" back={IMAGES} categories={['create_image']} />
);
export const EditImageScreen = (): ReactNode => (
  <Hub title="categories.edit_image" back={IMAGES} categories={['edit_image']} />
);
export const UpscaleImageScreen = (): ReactNode => (
  <Hub title="categories.upscale_image" back={IMAGES} categories={['upscale_image']} />
);
