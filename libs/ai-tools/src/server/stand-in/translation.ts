const GLOSSARY: Record<string, string> = {
  แมว: 'cat',
  หมา: 'dog',
  ช้าง: 'elephant',
  ทะเล: 'sea',
  ภูเขา: 'mountain',
  ดอกไม้: 'flower',
  กาแฟ: 'coffee',
  รถ: 'car',
  แดง: 'red',
  ส้ม: 'orange',
  แก้ผ้า: 'nude person',
};

/** Marked English, where the instruction asks for it. It knows a few Thai words, and drops the rest. */
export function translationOf(instruction: string | undefined, text: string): string[] | undefined {
  if (!instruction?.startsWith('Translate the user’s text into English')) return undefined;
  const known = new RegExp(Object.keys(GLOSSARY).join('|'), 'g');
  const english = text.replace(known, (word) => ` ${GLOSSARY[word]} `).replace(/[^!-~]+/g, ' ');
  return [`[Sandbox translation] ${english.trim()}`];
}
