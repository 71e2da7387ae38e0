import { lazyScreen } from '@krapao/frame';
import { useEffect, type ReactNode } from 'react';
import { matchPath, useLocation, useSearchParams } from 'react-router-dom';
import { PICTURE_TOOLS, type PictureTool } from '../../contract';
import { useAiStore } from '../store';

type Props = { tool: PictureTool };

const Order = lazyScreen<'OrderScreen', Props>(() => import('./order/order-screen'), 'OrderScreen');
const Opening = lazyScreen<'OpeningScreen', Props>(
  () => import('./order/opening-screen'),
  'OpeningScreen',
);
const Result = lazyScreen<'ResultScreen', Props>(
  () => import('./results/result-screen'),
  'ResultScreen',
);
const Brush = lazyScreen<'BrushEditor', Props>(
  () => import('./editors/brush-editor'),
  'BrushEditor',
);
const Crop = lazyScreen<'CropEditor', Props>(() => import('./editors/crop-editor'), 'CropEditor');

/** Keeps the draft's pictures through a reload. Without that the member only chooses them again. */
function useKeptPhotos(toolId: string | undefined): void {
  const photos = useAiStore((state) => state.photos);
  useEffect(() => {
    if (!toolId || (!photos && !useAiStore.getState().hasKeptPhotos)) return;
    useAiStore.setState({ hasKeptPhotos: true });
    import('./kept-photos')
      .then(({ savePhotos, restorePhotos }) => (photos ? savePhotos() : restorePhotos(toolId)))
      .catch(() => undefined);
  }, [photos, toolId]);
}

/** The screen of every picture tool. An editor has its own address, so the phone's back button closes it. */
export function PictureScreen(): ReactNode {
  const { pathname } = useLocation();
  const [params] = useSearchParams();
  const tool = PICTURE_TOOLS.find(({ path }) => matchPath(path, pathname));
  useKeptPhotos(tool?.id);
  const hasPhoto = useAiStore(({ photos }) => Boolean(photos?.source && photos.tool === tool?.id));
  const editor = hasPhoto && params.get('edit');
  const Form = !editor ? Order : editor === 'crop' ? Crop : Brush;
  const Step = params.get('thread') ? Result : params.has('picture') ? Opening : Form;
  return tool && <Step key={tool.id} tool={tool} />;
}
