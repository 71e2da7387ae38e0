import { lazyScreen, type DomainRoute } from '@krapao/frame';

// The paths are repeated here so that the tools' declarations stay out of the first bundle.
const pictureTool = {
  access: 'protected',
  screen: lazyScreen(() => import('./pictures/picture-screen'), 'PictureScreen'),
} as const;

export const routes = [
  {
    path: '/ai',
    access: 'protected',
    screen: lazyScreen(() => import('./hubs/home-screen'), 'HomeScreen'),
  },
  {
    path: '/ai/setting',
    access: 'protected',
    screen: lazyScreen(() => import('./settings/settings-screen'), 'SettingsScreen'),
  },
  {
    path: '/ai/setting/delete_image',
    access: 'protected',
    screen: lazyScreen(() => import('./settings/storage-screen'), 'StorageScreen'),
  },
  {
    path: '/ai/pro',
    access: 'protected',
    screen: lazyScreen(() => import('./hubs/pro-screen'), 'ProScreen'),
  },
  {
    path: '/ai/pro/image',
    access: 'protected',
    screen: lazyScreen(() => import('./hubs/tool-hubs'), 'ProImageScreen'),
  },
  {
    path: '/ai/pro/audio',
    access: 'protected',
    screen: lazyScreen(() => import('./hubs/tool-hubs'), 'ProAudioScreen'),
  },
  {
    path: '/ai/pro/business',
    access: 'protected',
    screen: lazyScreen(() => import('./hubs/tool-hubs'), 'ProBusinessScreen'),
  },
  {
    path: '/ai/extra_package',
    access: 'protected',
    screen: lazyScreen(() => import('./hubs/package-screens'), 'PackageScreen'),
  },
  {
    path: '/ai/extra_package/image',
    access: 'protected',
    screen: lazyScreen(() => import('./hubs/package-screens'), 'ImageCategoriesScreen'),
  },
  {
    path: '/ai/extra_package/create_image',
    access: 'protected',
    screen: lazyScreen(() => import('./hubs/tool-hubs'), 'CreateImageScreen'),
  },
  {
    path: '/ai/extra_package/edit_image',
    access: 'protected',
    screen: lazyScreen(() => import('./hubs/tool-hubs'), 'EditImageScreen'),
  },
  {
    path: '/ai/extra_package/upscale_image',
    access: 'protected',
    screen: lazyScreen(() => import('./hubs/tool-hubs'), 'UpscaleImageScreen'),
  },
  {
    path: '/ai/education',
    access: 'protected',
    screen: lazyScreen(() => import('./hubs/tool-hubs'), 'EducationScreen'),
  },
  {
    path: '/ai/gemini_chat',
    access: 'public',
    screen: lazyScreen(() => import('./conversation/screens'), 'ChatScreen'),
  },
  {
    path: '/ai/gemini_vision_pro',
    access: 'protected',
    screen: lazyScreen(() => import('./conversation/screens'), 'VisionScreen'),
  },
  {
    path: '/ai/gemini_vision_pro/example',
    access: 'protected',
    screen: lazyScreen(() => import('./examples/vision-examples'), 'VisionTopicsScreen'),
  },
  {
    path: '/ai/gemini_vision_pro/example/category',
    access: 'protected',
    screen: lazyScreen(() => import('./examples/vision-examples'), 'VisionTopicScreen'),
  },
  {
    path: '/ai/{product}_document',
    access: 'protected',
    screen: lazyScreen(() => import('./conversation/screens'), 'DocumentScreen'),
  },
  {
    path: '/ai/{product}_audio',
    access: 'protected',
    screen: lazyScreen(() => import('./conversation/screens'), 'AudioScreen'),
  },
  {
    path: '/ai/{product}_search',
    access: 'protected',
    screen: lazyScreen(() => import('./conversation/screens'), 'SearchScreen'),
  },
  {
    path: '/ai/text_to_speech',
    access: 'protected',
    screen: lazyScreen(() => import('./speech/speech-screen'), 'SpeechScreen'),
  },
  {
    path: '/ai/speech_to_text',
    access: 'protected',
    screen: lazyScreen(() => import('./speech/transcript-screen'), 'TranscriptScreen'),
  },
  {
    path: '/ai/receipt',
    access: 'protected',
    screen: lazyScreen(() => import('./receipt/receipt-screen'), 'ReceiptScreen'),
  },
  {
    path: '/ai/example',
    access: 'protected',
    screen: lazyScreen(() => import('./examples/examples-screen'), 'ExamplesScreen'),
  },
  {
    path: '/ai/example_detail',
    access: 'protected',
    screen: lazyScreen(() => import('./examples/example-screen'), 'ExampleScreen'),
  },
  {
    path: '/ai/picture',
    access: 'protected',
    screen: lazyScreen(() => import('./pictures/versions/studio-screen'), 'StudioScreen'),
  },
  { path: '/diffusion_3', ...pictureTool },
  { path: '/eras', ...pictureTool },
  { path: '/flux_schnell', ...pictureTool },
  { path: '/generate_video', ...pictureTool },
  { path: '/image_masking', ...pictureTool },
  { path: '/image_to_image', ...pictureTool },
  { path: '/image_ultra', ...pictureTool },
  { path: '/image_upscale', ...pictureTool },
  { path: '/in_paint', ...pictureTool },
  { path: '/models_mixer', ...pictureTool },
  { path: '/out_paint', ...pictureTool },
  { path: '/upscale_ape', ...pictureTool },
  { path: '/portrait', ...pictureTool },
  { path: '/replace_background_relight', ...pictureTool },
  { path: '/remove_bg', ...pictureTool },
  { path: '/sdxl_lightning', ...pictureTool },
  { path: '/search_recolor', ...pictureTool },
  { path: '/search_replace', ...pictureTool },
  { path: '/sketch', ...pictureTool },
  { path: '/stable_image_core', ...pictureTool },
  { path: '/structure', ...pictureTool },
  { path: '/text_to_image', ...pictureTool },
  { path: '/upscale', ...pictureTool },
] satisfies DomainRoute[];
