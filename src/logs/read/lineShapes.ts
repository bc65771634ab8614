import { type Passage, WORD } from './anchorScanner';
import { copyOf } from './entryTable';
import type { Pattern } from './patterns';

/** A line's one state change: where its id stands, and the words after it, which have no digits. */
interface LineShape {
  readonly pattern: Extract<Pattern, { role: 'change' }>;
  readonly idStart: number;
  readonly idEnd: number;
  readonly tail: string;
  /** The whole line, with 0 for every digit. */
  readonly words: Int32Array;
}

const HIGH_BITS = 0x80808080;
/** Lines with a random name in them never come again, and must not make the search long. */
const MOST_SHAPES_PER_LENGTH = 16;

/** Turns each digit among a word's four bytes into `0`. */
function withoutDigits(word: number): number {
  const value = word ^ 0x30303030;
  // A digit's byte is now below 10, and any other reaches its high bit when 118 is added.
  const belowTen = ~(((value & 0x7f7f7f7f) + 0x76767676) | value) & HIGH_BITS;
  return word & ~((belowTen >>> 7) * 0x0f);
}

/** The offset of a line's nth word, counted from its end, where lines differ most. The last two words may overlap. */
const offsetOf = (nth: number, length: number): number => Math.max(0, length - WORD * (nth + 1));

/**
 * Remembers what was found in lines. The patterns of state changes treat all digits alike, so a line that differs from
 * an earlier one only in its digits matches in the same places, and comparing the two is much faster than a search.
 */
export class LineShapes {
  private readonly byLength = new Map<number, LineShape[]>();

  find(block: DataView, { start, end }: Passage): LineShape | undefined {
    const length = end - start;
    for (const shape of this.byLength.get(length) ?? []) {
      const { words } = shape;
      let nth = 0;
      for (; nth < words.length; nth++) {
        const word = block.getInt32(start + offsetOf(nth, length), true);
        if (word !== words[nth] && withoutDigits(word) !== words[nth]) break;
      }
      if (nth === words.length) return shape;
    }
    return undefined;
  }

  add(block: DataView, { start, end }: Passage, pattern: LineShape['pattern'], match: RegExpExecArray): void {
    const length = end - start;
    const known = this.byLength.get(length) ?? [];
    // Only in ASCII is an offset in the text also one in the bytes.
    if (known.length === MOST_SHAPES_PER_LENGTH || /[^ -~\t\r]/.test(match.input)) return;
    const words = Int32Array.from({ length: Math.ceil(length / WORD) }, (_, nth) =>
      withoutDigits(block.getInt32(start + offsetOf(nth, length), true)),
    );
    const [, id = '', tail = ''] = match;
    const idStart = match.input.indexOf(id, match.index);
    this.byLength.set(length, [...known, { pattern, idStart, idEnd: idStart + id.length, tail: copyOf(tail), words }]);
  }
}
