import type { Exif } from '@krapao/media/server';

/** Makers write `NIKON CORPORATION` beside `NIKON D750`, and `samsung` beside `Galaxy A54`. */
export function deviceOf(exif: Exif | null): string | null {
  const [brand = ''] = exif?.make?.split(/[\s,]/) ?? [];
  const model = exif?.model ?? '';
  const name = model.toLowerCase().startsWith(brand.toLowerCase()) ? model : `${brand} ${model}`;
  return name.trim().replace(/^[a-z](?![A-Z])/, (first) => first.toUpperCase()) || null;
}
