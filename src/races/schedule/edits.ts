/** Scenarios are never changed in place, so each of these returns a new one. */
import type { Anchor } from '../../scenario/format/anchor';
import type { Input, Scenario } from '../../scenario/format/schema';
import { withFields } from '../../scenario/run/withFields';

export function withInputs(scenario: Scenario, inputs: Input[]): Scenario {
  return withFields(scenario, { inputs });
}

/** When an action happens, or a hold lets go. */
export function anchorOf(input: Input): Anchor | undefined {
  return 'hold' in input ? input.until : input.when;
}

export function withAnchor(scenario: Scenario, index: number, moment: Anchor): Scenario {
  const move = (input: Input): Input => ('hold' in input ? { ...input, until: moment } : { ...input, when: moment });
  return withInputs(scenario, scenario.inputs?.map((input, at) => (at === index ? move(input) : input)) ?? []);
}

export function delayed(anchor: Anchor, delayMs: number): Anchor {
  if (delayMs === 0) return anchor;
  return 'atMs' in anchor
    ? { atMs: anchor.atMs + delayMs }
    : withFields(anchor, { delayMs: (anchor.delayMs ?? 0) + delayMs });
}
