import fc from "fast-check";
import { expect, test } from "vitest";
import { placeLabels } from "../../src/views/snake/labels";

test("snakes' labels stay on the field and never overlap", () => {
  const label = fc.record({ head: fc.tuple(fc.nat(300), fc.nat(300)), width: fc.integer({ min: 20, max: 120 }) });
  fc.assert(
    fc.property(fc.array(label, { minLength: 1, maxLength: 30 }), (labels) => {
      const boxes = placeLabels(labels, { height: 16, reach: 12, bounds: [300, 300] }).filter(Boolean);
      expect(boxes.length).toBeGreaterThan(0);
      for (const [at, a] of boxes.entries()) {
        expect(a.left >= 0 && a.top >= 0 && a.left + a.width <= 300 && a.top + 16 <= 300).toBe(true);
        for (const b of boxes.slice(0, at))
          expect(Math.abs(a.top - b.top) >= 16 || a.left >= b.left + b.width || b.left >= a.left + a.width).toBe(true);
      }
    }),
    { seed: 1 },
  );
});
