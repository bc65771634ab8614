/**
 * Finds the few lines of a large log that are worth decoding: those that contain an anchor, a fixed phrase of a known
 * message such as ` transitioned`. It reads the bytes as aligned 32-bit words. Any seven bytes in a row contain a whole
 * aligned word, so looking for four words of each anchor, one for each alignment, finds it at any offset.
 */
export const WORD = 4;
const TABLE_BITS = 17;
/** A block is scanned in stretches that are still in the processor's cache when their marked words are looked at. */
const STRETCH_BYTES = 1 << 14;
export const NEWLINE = 10;
/** How many lines without a time are read with a line that has an anchor: an exception and its first frames. */
const CONTINUATION_LINES = 8;

interface Candidate {
  readonly word: number;
  readonly offset: number;
  readonly anchor: number;
  readonly view: DataView;
  readonly length: number;
}

/** A line with an anchor, and the lines that continue it: bytes `start` to `end` of a block. */
export interface Passage {
  readonly start: number;
  readonly end: number;
  /** The number of its first line in the block, counted from 0. */
  readonly line: number;
  readonly anchors: readonly number[];
}

const wordsOf = (bytes: Uint8Array): Int32Array => new Int32Array(bytes.buffer, 0, bytes.length >> 2);
const slotOf = (word: number): number => Math.imul(word, -0x61c8864f) >>> (32 - TABLE_BITS);

export const isDigit = (code: number | undefined): boolean => code !== undefined && code >= 48 && code <= 57;

/** Whether the anchor, which is at least a word long, is at this offset. */
function standsAt(block: DataView, at: number, { view, length }: Candidate): boolean {
  const last = length - WORD;
  if (block.getInt32(at + last, true) !== view.getInt32(last, true)) return false;
  for (let i = 0; i < last; i += WORD) if (block.getInt32(at + i, true) !== view.getInt32(i, true)) return false;
  return true;
}

/**
 * Lists the words of a stretch that may hold a line break or part of an anchor. Every byte of a log passes here, so it
 * is written for V8: a closure that is made once has its arrays compiled in, whereas a bundler may turn a module's constants
 * into variables. For the same reason `slotOf` is written out.
 */
const marker = (() => {
  const words = new Int32Array(STRETCH_BYTES / WORD);
  const bytes = new Uint8Array(words.buffer);
  const slots = new Uint16Array(1 << TABLE_BITS);
  const marks = new Int32Array(words.length);
  // The first term is not zero if one of the four bytes is a line break, or another control character below it.
  const isWanted = (word: number): boolean =>
    (((word - 0x0b0b0b0b) & ~word & -0x7f7f7f80) | (slots[Math.imul(word, -0x61c8864f) >>> 15] as number)) !== 0;

  /** Fills `words` and `marks`, and returns the number of marks. */
  function mark(stretch: Uint8Array): number {
    bytes.set(stretch);
    bytes.fill(0, stretch.length);
    let count = 0;
    for (let i = 0, end = (stretch.length + 3) >> 2; i < end; i += 4) {
      if (isWanted(words[i] as number)) marks[count++] = i;
      if (isWanted(words[i + 1] as number)) marks[count++] = i + 1;
      if (isWanted(words[i + 2] as number)) marks[count++] = i + 2;
      if (isWanted(words[i + 3] as number)) marks[count++] = i + 3;
    }
    return count;
  }
  return { words, bytes, slots, marks, mark };
})();

export class AnchorScanner {
  /** For the hash of each wanted word, the index of its candidates. For any other, 0. */
  private readonly slots = new Uint16Array(1 << TABLE_BITS);
  private readonly candidates: Candidate[][] = [[]];

  /**
   * For each anchor it picks the words that are rarest in the sample, because every false hit costs time. The sample must
   * start at offset 0 of its buffer.
   */
  constructor(
    anchors: readonly string[],
    private readonly isMultiline: readonly boolean[],
    sample: Uint8Array,
  ) {
    const counts = new Uint32Array(this.slots.length);
    for (const word of wordsOf(sample)) counts[slotOf(word)] = (counts[slotOf(word)] as number) + 1;
    const countOf = (word: number): number => counts[slotOf(word)] as number;
    anchors.forEach((text, anchor) => {
      const bytes = new TextEncoder().encode(text);
      if (bytes.length < 2 * WORD - 1) throw new RangeError(`The anchor "${text}" is too short`);
      const view = new DataView(bytes.buffer);
      for (let shift = 0; shift < WORD; shift++) {
        const words = wordsOf(bytes.slice(shift));
        const word = words.reduce((rarest, each) => (countOf(each) < countOf(rarest) ? each : rarest));
        const candidate = { word, offset: shift + WORD * words.indexOf(word), anchor, view, length: bytes.length };
        const slot = slotOf(word);
        this.slots[slot] ||= this.candidates.push([]) - 1;
        this.candidates[this.slots[slot]]?.push(candidate);
      }
    });
  }

  /** The passages of a block, and the number of its line breaks. */
  findPassages(block: Uint8Array): { passages: Passage[]; lines: number } {
    const { breaks, hits } = this.scan(block);
    const lines = breaks.length;
    breaks.push(block.length);
    return { passages: this.passagesOf(block, breaks, hits), lines };
  }

  /** The numbers of the anchors that occur in the block. */
  anchorsIn(block: Uint8Array): number[] {
    return [...new Set(this.scan(block).hits.filter((_, at) => at % 2 === 1))];
  }

  /** The offsets of the line breaks, and pairs of an offset and the anchor that stands there. */
  private scan(block: Uint8Array): { breaks: number[]; hits: number[] } {
    const { words, bytes, slots, marks } = marker;
    const view = new DataView(block.buffer, block.byteOffset, block.length);
    const breaks: number[] = [];
    const hits: number[] = [];
    slots.set(this.slots);
    for (let first = 0; first < block.length; first += STRETCH_BYTES) {
      const count = marker.mark(block.subarray(first, first + STRETCH_BYTES));
      for (let m = 0; m < count; m++) {
        const start = (marks[m] as number) * WORD;
        for (let at = start; at < start + WORD; at++) if (bytes[at] === NEWLINE) breaks.push(first + at);
        const word = words[start >> 2] as number;
        const list = slots[slotOf(word)] as number;
        if (list === 0) continue;
        for (const candidate of this.candidates[list] as Candidate[]) {
          const at = first + start - candidate.offset;
          const isPossible = candidate.word === word && at >= 0 && at + candidate.length <= block.length;
          if (isPossible && standsAt(view, at, candidate)) hits.push(at, candidate.anchor);
        }
      }
    }
    return { breaks, hits };
  }

  /** `ends` has the offset at which each line ends. */
  private passagesOf(block: Uint8Array, ends: readonly number[], hits: readonly number[]): Passage[] {
    const passages: Passage[] = [];
    for (let hit = 0, line = 0; hit < hits.length; ) {
      while ((ends[line] as number) < (hits[hit] as number)) line++;
      const start = line === 0 ? 0 : (ends[line - 1] as number) + 1;
      const anchors = [hits[hit + 1] as number];
      let last = line;
      let isMultiline = false;
      for (let left = CONTINUATION_LINES; ; last++) {
        const next = (ends[last] as number) + 1;
        for (; hit < hits.length && (hits[hit] as number) < next; hit += 2) {
          const anchor = hits[hit + 1] as number;
          if (!anchors.includes(anchor)) anchors.push(anchor);
          isMultiline ||= this.isMultiline[anchor] === true;
        }
        if (next >= block.length || isDigit(block[next]) || left-- === 0) break;
        // With a prefix such as `pod | ` no line starts with its time. A line that starts like the hit is a new record.
        if (!isMultiline && block[next] === block[start] && block[next + 1] === block[start + 1]) break;
      }
      passages.push({ start, end: ends[last] as number, line, anchors });
    }
    return passages;
  }
}
