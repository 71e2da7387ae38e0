import { cell, type Cell } from '@krapao/csv-reader';
import { ADDRESS_LENGTHS, cleanPlace, parsePostcode, type PlacePart } from '../../contract';
import { t } from '../texts';

const thaiName = (part: PlacePart): Cell<string> => ({
  parse(text) {
    const name = cleanPlace(part, text);
    return /^[ก-ฮเ-ไ]/.test(name) && name.length <= ADDRESS_LENGTHS.place ? name : null;
  },
  expected: t('places.name', { maxLength: ADDRESS_LENGTHS.place }),
});

export const PLACE_COLUMNS = {
  province: { ...thaiName('province'), headers: ['province', 'changwat', 'จังหวัด'] },
  district: {
    ...thaiName('district'),
    headers: ['district', 'amphoe', 'อำเภอ/เขต', 'เขต/อำเภอ', 'อำเภอ', 'เขต'],
  },
  subdistrict: {
    ...thaiName('subdistrict'),
    headers: ['subdistrict', 'tambon', 'ตำบล/แขวง', 'แขวง/ตำบล', 'ตำบล', 'แขวง'],
  },
  postcode: {
    // A number format may have added a thousands separator or decimals.
    parse: (text: string) => parsePostcode(String(cell.count.parse(text))),
    expected: t('places.postcode'),
    headers: ['postcode', 'postal code', 'zip', 'zip code', 'รหัสไปรษณีย์'],
  },
  remove: { ...cell.yesNo, optional: true, headers: ['remove', 'ลบออก'] },
} as const;
