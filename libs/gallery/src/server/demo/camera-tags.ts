import type { Exif } from 'sharp';

export interface Shot {
  /** As `2024:04:13 09:30:00`. */
  time?: string;
  camera?: readonly [make: string, model: string];
  position?: readonly [latitude: number, longitude: number];
}

const rational = (degrees: number): string =>
  `${Math.round(Math.abs(degrees) * 1e4)}/10000 0/1 0/1`;

/** The EXIF that a camera would have written. */
export const cameraTags = ({ time, camera, position }: Shot): Exif => ({
  ...(camera && { IFD0: { Make: camera[0], Model: camera[1] } }),
  ...(time && { IFD2: { DateTimeOriginal: time } }),
  ...(position && {
    IFD3: {
      GPSLatitudeRef: position[0] < 0 ? 'S' : 'N',
      GPSLatitude: rational(position[0]),
      GPSLongitudeRef: position[1] < 0 ? 'W' : 'E',
      GPSLongitude: rational(position[1]),
    },
  }),
});
