import { createHash } from 'node:crypto';
import type { RichMenu } from '@krapao/messaging';
import { OUTLINE_SIZE, outlineOf } from '@krapao/pdf';
import { NEUTRALS, walletMark } from '@krapao/protocol';
import { datedBrand, type DatedBrand } from '@krapao/texts';
import sharp from 'sharp';
import type { Context } from '../context';
import { layOut, MENU_WIDTH, type MenuKind, type MenuLayout } from './layout';

const GAP = 14;
const ICON_SIZE = 264;

function centred(
  text: string,
  { x, y, size, most }: Record<'x' | 'y' | 'size' | 'most', number>,
  fill: string,
): string {
  const { path, width } = outlineOf(text);
  const scale = Math.min(size / OUTLINE_SIZE, most / width);
  return `<path fill="${fill}" transform="translate(${x - (width * scale) / 2} ${y}) scale(${scale})" d="${path}"/>`;
}

function logoAt(x: number, y: number, { brand, logoPng }: DatedBrand): string {
  const picture = logoPng
    ? `<image width="64" height="64" href="data:image/png;base64,${logoPng.toString('base64')}"/>`
    : walletMark(brand.colors);
  return `<g transform="translate(${x} ${y}) scale(${ICON_SIZE / 64})">
    <rect x="-4" y="-4" width="72" height="72" rx="20" fill="${NEUTRALS.surface}"/>${picture}</g>`;
}

/** The first tile is the brand's own, with its logo and name. */
function svgOf({ menu: { size }, tiles }: MenuLayout, dated: DatedBrand): string {
  const { name, colors } = dated.brand;
  const drawn = tiles.map(({ icon, label, bounds: { x, y, width, height } }) => {
    const [ground, ink] = icon
      ? [NEUTRALS.surface, colors.primary]
      : [colors.primary, NEUTRALS.surface];
    const [above, below] = icon ? [label.th, label.en] : [name.th, `${label.th} · ${label.en}`];
    const line = { x: x + width / 2, most: width - 100 };
    const left = line.x - ICON_SIZE / 2;
    const picture = icon
      ? `<path d="${icon}" transform="translate(${left} ${y + 120}) scale(${ICON_SIZE / 24})" fill="none"
          stroke="${ink}" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"/>`
      : logoAt(left, y + 110, dated);
    return `<rect x="${x + GAP}" y="${y + GAP}" width="${width - 2 * GAP}" height="${height - 2 * GAP}" rx="56" fill="${ground}"/>
      ${picture}<rect x="${line.x - 70}" y="${y + 430}" width="140" height="16" rx="8" fill="${colors.secondary}"/>
      ${centred(above, { ...line, y: y + 600, size: 112 }, ink)}${centred(below, { ...line, y: y + 720, size: 80 }, ink)}`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">
    <rect width="100%" height="100%" fill="${colors.primarySoft}"/>${drawn.join('')}</svg>`;
}

interface DesignedMenu {
  menu: RichMenu;
  draw(width?: number): Promise<Buffer>;
}

/** Both menus under the brand as it is now. `fingerprint` changes whenever their pictures would. */
export function designMenus(
  context: Context,
): Record<MenuKind, DesignedMenu> & { fingerprint: string } {
  const dated = datedBrand();
  const { name, colors, logo } = dated.brand;
  const hash = createHash('sha256').update(JSON.stringify([name, colors, logo]));
  function design(kind: MenuKind): DesignedMenu {
    const layout = layOut(context, kind);
    hash.update(JSON.stringify(layout.tiles.map(({ icon, label }) => [icon, label])));
    return {
      menu: layout.menu,
      draw: (width = MENU_WIDTH) =>
        sharp(Buffer.from(svgOf(layout, dated)))
          .resize(width)
          .png()
          .toBuffer(),
    };
  }
  return {
    guest: design('guest'),
    member: design('member'),
    fingerprint: hash.digest('base64url'),
  };
}
