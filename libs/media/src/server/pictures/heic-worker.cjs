// A phone's HEIC is a grid of tiles. Only libheif's C functions decode one at a time.
/* eslint-disable @typescript-eslint/no-require-imports -- A worker made from text is CommonJS. */
const { readFileSync } = require('node:fs');
const { parentPort, workerData } = require('node:worker_threads');

const { decoder, file, side, maxPixels, maxTilePixels } = workerData;
const heif = require(decoder);
const RGB = 1;
const RGBA = 11;
const INTERLEAVED = 10;
const error = heif._malloc(16);
const out = heif._malloc(128);
const word = (pointer, index = 0) => heif.HEAP32[pointer / 4 + index];

function call(name, ...args) {
  heif[`_heif_${name}`](error, ...args);
  if (word(error) !== 0) throw new Error(`${name} failed with ${word(error)}.`);
}

function tilingOf(handle, [wholeWidth, wholeHeight]) {
  call('image_handle_get_image_tiling', handle, 1, out);
  const [, columns, rows, width, height, , , top, left] = heif.HEAP32.subarray(
    out / 4,
    out / 4 + 9,
  );
  // Turning can bring the padding to the top or left. libheif says where, but misstates how much.
  const padding = {
    top: top && rows * height - wholeHeight,
    left: left && columns * width - wholeWidth,
  };
  return { columns, rows, width, height, ...padding };
}

/** Each of the picture's pixels is the mean of a square of `step`, as far as this tile holds it. */
function paste(tile, left, top, { pixels, width, height, step }) {
  const plane = heif._heif_image_get_plane_readonly(tile, INTERLEAVED, out);
  const stride = word(out);
  const heap = heif.HEAPU8;
  const tileWidth = heif._heif_image_get_width(tile, INTERLEAVED);
  const tileHeight = heif._heif_image_get_height(tile, INTERLEAVED);
  const first = (edge) => Math.max(0, Math.ceil(edge / step));
  const right = Math.min(width, first(left + tileWidth));
  const bottom = Math.min(height, first(top + tileHeight));
  for (let y = first(top); y < bottom; y++) {
    const down = Math.min(step, top + tileHeight - y * step);
    for (let x = first(left); x < right; x++) {
      const across = Math.min(step, left + tileWidth - x * step);
      const corner = plane + (y * step - top) * stride + (x * step - left) * 4;
      for (let channel = 0; channel < 4; channel++) {
        let sum = 0;
        for (let row = 0; row < down; row++)
          for (let column = 0; column < across; column++)
            sum += heap[corner + row * stride + column * 4 + channel];
        pixels[(y * width + x) * 4 + channel] = sum / (down * across);
      }
    }
  }
  heif._heif_image_release(tile);
}

/** Its ICC profile, or the number by which it names its primaries. */
function coloursOf(handle) {
  const size = heif._heif_image_handle_get_raw_color_profile_size(handle);
  if (size > 0) {
    const profile = heif._malloc(size);
    call('image_handle_get_raw_color_profile', handle, profile);
    return { profile: heif.HEAPU8.slice(profile, profile + size) };
  }
  heif._heif_image_handle_get_nclx_color_profile(error, handle, out);
  return word(error) === 0 ? { primaries: word(word(out), 1) } : {};
}

function decode() {
  const images = new heif.HeifDecoder().decode(
    typeof file === 'string' ? readFileSync(file) : file,
  );
  const handles = images.map((image) => image.handle.$$.ptr);
  const handle = handles.find((one) => heif._heif_image_handle_is_primary_image(one));
  if (!handle) throw new Error('It holds no picture.');
  const whole = ['width', 'height'].map((name) => heif[`_heif_image_handle_get_${name}`](handle));
  const tiling = tilingOf(handle, whole);
  if (whole[0] * whole[1] > maxPixels) return { maxPixels };
  if (tiling.width * tiling.height > maxTilePixels) return { maxPixels: maxTilePixels };

  const step = Math.max(1, Math.floor(Math.max(...whole) / side));
  const [width, height] = whole.map((length) => Math.max(1, Math.floor(length / step)));
  const pixels = new Uint8ClampedArray(width * height * 4);
  const picture = { width, height, step, pixels, ...coloursOf(handle) };
  if (tiling.columns * tiling.rows === 1) {
    // A tile would keep the encoder's padding.
    call('decode_image', handle, out, RGB, RGBA, 0);
    paste(word(out), 0, 0, picture);
    return picture;
  }
  for (let row = 0; row < tiling.rows; row++) {
    for (let column = 0; column < tiling.columns; column++) {
      call('image_handle_decode_image_tile', handle, out, RGB, RGBA, 0, column, row);
      paste(
        word(out),
        column * tiling.width - tiling.left,
        row * tiling.height - tiling.top,
        picture,
      );
    }
  }
  return picture;
}

const decoded = decode();
parentPort.postMessage(decoded, decoded.pixels ? [decoded.pixels.buffer] : []);
