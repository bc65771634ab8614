import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DrawCounts } from './drawCounts';
import { nameOf } from './names';

test('counts are exact, however large they get and however many subjects and purposes draw', () => {
  const amounts = fc.oneof(fc.nat(2), fc.integer({ min: 250, max: 256 }), fc.nat(2 ** 33));
  const pairs = fc.uniqueArray(fc.tuple(fc.nat(2_000), fc.nat(300)), { minLength: 1, maxLength: 8 });
  // More purposes than the table has columns.
  for (let purpose = 0; purpose <= 300; purpose++) new DrawCounts().add(0, nameOf(`purpose ${purpose}`), 1);
  const countsAgree = (chosen, draws) => {
    const counts = new DrawCounts();
    const expected = new Map();
    for (const [pick, amount] of draws) {
      const [row, purpose] = chosen[pick % chosen.length];
      const before = expected.get(`${row} ${purpose}`) ?? 0;
      expect(counts.add(row, nameOf(`purpose ${purpose}`), amount)).toBe(before);
      expected.set(`${row} ${purpose}`, before + amount);
    }
  };
  fc.assert(fc.property(pairs, fc.array(fc.tuple(fc.nat(), amounts), { size: 'medium' }), countsAgree), { seed: 13 });
});
