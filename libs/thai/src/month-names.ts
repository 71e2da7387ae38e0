const THAI = [
  ['มกราคม', 'มค', 'มกรา'],
  ['กุมภาพันธ์', 'กพ', 'กุมภา'],
  ['มีนาคม', 'มีค', 'มีนา'],
  ['เมษายน', 'เมย', 'เมษา'],
  ['พฤษภาคม', 'พค', 'พฤษภา'],
  ['มิถุนายน', 'มิย', 'มิถุนา'],
  ['กรกฎาคม', 'กค', 'กรกฎา', 'กรกฏาคม'],
  ['สิงหาคม', 'สค', 'สิงหา'],
  ['กันยายน', 'กย', 'กันยา'],
  ['ตุลาคม', 'ตค', 'ตุลา'],
  ['พฤศจิกายน', 'พย', 'พฤศจิกา'],
  ['ธันวาคม', 'ธค', 'ธันวา'],
];

const ENGLISH =
  'january february march april may june july august september october november december';

/** 1 to 12 for a month's name in Thai or English, whole or short. */
export function monthOfName(name: string): number | null {
  const word = name.toLowerCase().replace(/[. ]/g, '');
  const index = /^[a-z]{3,}$/.test(word)
    ? ENGLISH.split(' ').findIndex((month) => month.startsWith(word))
    : THAI.findIndex((names) => names.includes(word));
  return index < 0 ? null : index + 1;
}
