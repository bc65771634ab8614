const utf8 = new TextDecoder();
const gbk = new TextDecoder('gb18030');
const REPLACEMENT = '\ufffd';

/** UTF-8, or GBK where only that fits: Chinese editions of Windows write logs and the names in archives in it. */
export function decodeText(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  // A replacement character that the file itself holds, as after a colour code was mangled, is valid UTF-8.
  if (!text.includes(REPLACEMENT) || new TextEncoder().encode(text).length === bytes.length) return text;
  const other = gbk.decode(bytes);
  return other.includes(REPLACEMENT) ? text : other;
}
