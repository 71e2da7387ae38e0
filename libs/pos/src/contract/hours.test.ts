import { expect, test } from 'vitest';
import { ALL_DAY, isOpenAt } from './hours';
import { parsePosition } from './position';

const hours = {
  mon: { opens: '08:00', closes: '17:00' },
  wed: ALL_DAY,
  sun: { opens: '18:00', closes: '02:00' },
};

// 2 June 2024 was a Sunday.
test.each([
  ['02T01:00', false],
  ['02T17:59', false],
  ['02T18:00', true],
  ['03T01:59', true],
  ['03T02:00', false],
  ['03T08:00', true],
  ['03T17:00', false],
  ['04T12:00', false],
  ['05T00:00', true],
  ['05T23:59', true],
  ['06T00:00', false],
])('at %s in Bangkok, open is %s', (time, open) => {
  expect(isOpenAt(hours, new Date(`2024-06-${time}+07:00`))).toBe(open);
});

test.each([
  '13.7456, 100.5341',
  ' (13.7456,100.5341) ',
  '๑๓.๗๔๕๖ ๑๐๐.๕๓๔๑',
  '13.7456° N, 100.5341° E',
  'https://www.google.com/maps/@13.7456,100.5341,17z',
  'https://www.google.com/maps/place/Siam/@13.7011,100.5022,14z/data=!4m6!8m2!3d13.1!4d100.1!3m5!8m2!3d13.7456!4d100.5341!16s',
  'https://www.google.com/maps/search/13.7456,+100.5341/@13.7011,100.5022,14z',
  'https://maps.google.com/?ll=13.7011,100.5022&q=13.7456%2C100.5341',
  'https://maps.apple.com/?ll=13.7456,100.5341&q=Siam',
  'https://www.openstreetmap.org/?mlat=13.7456&mlon=100.5341#map=14/13.7011/100.5022',
])('%s is a position', (typed) => {
  expect(parsePosition(typed)).toEqual({ latitude: 13.7456, longitude: 100.5341 });
});

test.each(['', 'Siam', '13.7456', '100.5341, 13.7456'])('%s is not', (typed) => {
  expect(parsePosition(typed)).toBeNull();
});
