import sharp from 'sharp';

const WIDTH = 1600;
const HEIGHT = 1200;
const DISTANCE = 1800;
const TABLE = 130;
const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** A dull, soft JPEG of a picture that lies on a table, leaning back by 40° and turned by 25°. */
export async function tiltedPhoto(picture: Buffer): Promise<Buffer> {
  const side = 640;
  const flat = await sharp(picture).resize(side, side).greyscale().raw().toBuffer();
  const lean = radians(40);
  const turn = radians(25);
  const pixels = Buffer.alloc(WIDTH * HEIGHT).map((_, index) => {
    const x = (index % WIDTH) - WIDTH / 2;
    const y = Math.floor(index / WIDTH) - HEIGHT / 2;
    const scale = DISTANCE / (DISTANCE * Math.cos(lean) + y * Math.sin(lean));
    const u = x * scale * Math.cos(lean);
    const v = y * scale;
    const column = Math.floor(side / 2 + u * Math.cos(turn) + v * Math.sin(turn));
    const row = Math.floor(side / 2 - u * Math.sin(turn) + v * Math.cos(turn));
    const onPicture = Math.min(column, row) >= 0 && Math.max(column, row) < side;
    return onPicture ? 40 + 0.7 * (flat[row * side + column] ?? 0) : TABLE;
  });
  const raw = { width: WIDTH, height: HEIGHT, channels: 1 } as const;
  return sharp(pixels, { raw }).blur(1.5).jpeg({ quality: 70 }).toBuffer();
}

/** One frame that shows a picture, in the Y4M format that Chromium plays as a camera. */
export async function cameraFilm(picture: Buffer): Promise<Buffer> {
  const frame = sharp(picture).resize(640, 480, { fit: 'contain', background: 'grey' });
  return Buffer.concat([
    Buffer.from('YUV4MPEG2 W640 H480 F10:1 Ip A1:1 C420jpeg\nFRAME\n'),
    await frame.greyscale().raw().toBuffer(),
    Buffer.alloc((640 * 480) / 2, 128),
  ]);
}
