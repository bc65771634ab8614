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

type Range = { readonly start: number; readonly end: number };
const SPAN_BYTES = 1 << 14;

/**
 * Reads each range, given in order, as `decodeText` would. A call of the decoder costs as much as a thousand bytes do, so
 * ranges that are near each other are decoded together, and cut out of the text if it is ASCII.
 */
export function decodeEach<Each extends Range>(
  bytes: Uint8Array,
  ranges: readonly Each[],
  read: (range: Each, text: string) => void,
): void {
  for (let first = 0, last = 0; first < ranges.length; first = ++last) {
    const { start } = ranges[first] as Each;
    while (last + 1 < ranges.length && (ranges[last + 1] as Each).end - start <= SPAN_BYTES) last++;
    const span = bytes.subarray(start, (ranges[last] as Each).end);
    const text = utf8.decode(span);
    const isAscii = text.length === span.length && !text.includes(REPLACEMENT);
    for (const each of ranges.slice(first, last + 1))
      read(
        each,
        isAscii ? text.slice(each.start - start, each.end - start) : decodeText(bytes.subarray(each.start, each.end)),
      );
  }
}
