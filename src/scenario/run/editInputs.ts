/**
 * Changes the inputs of a run that is under way, with the same result as if its scenario had always had the new ones.
 * That is possible for an input that has had no influence yet: one whose moments are all events that are still to come.
 */
import { NONE } from '../../trace/record';
import type { Trace } from '../../trace/trace';
import type { Anchor, EventAnchor } from '../format/anchor';
import type { FullInput } from '../format/schema';
import type { BaseSimulation } from './baseSimulation';
import { birthMatches, isCalled, rowMatches } from './matching';

/**
 * An input's moments, or undefined if it has an influence before them. A timer, an anchor that counts idle rows and a
 * hold that counts from the start all change which idle steps are skipped long before they act.
 */
function passiveAnchorsOf(input: FullInput): EventAnchor[] | undefined {
  const anchors: (Anchor | undefined)[] =
    'hold' in input ? [input.from, ...(input.until ? [input.until] : [])] : [input.when];
  const isPassive = (anchor: Anchor | undefined): anchor is EventAnchor =>
    anchor !== undefined && !('atMs' in anchor) && ('enters' in anchor || anchor.notIdle === true);
  return anchors.every(isPassive) ? anchors : undefined;
}

/** The indexes of the inputs to drop, and the inputs to append after that. */
function editsOf({ inputs }: BaseSimulation, wanted: readonly FullInput[]): { dropped: number[]; added: FullInput[] } {
  const dropped: number[] = [];
  let kept = 0;
  inputs.specs.forEach((input, index) => {
    if (JSON.stringify(input) === JSON.stringify(wanted[kept])) kept++;
    else dropped.push(index);
  });
  return { dropped, added: wanted.slice(kept) };
}

/**
 * The rows before the position at which the anchor occurs. Entering the initial state counts at the row that created the
 * entity. `position.ts` finds the same with a `TraceIndex`, which the worker does not keep.
 */
function occurrencesBefore(trace: Trace, anchor: EventAnchor, position: number): number[] {
  const lives = trace.entities.filter((entity) => entity.bornAt <= position && isCalled(entity, anchor));
  const rows = lives.filter((life) => birthMatches(life, anchor)).map(({ bornAt }) => bornAt - 1);
  for (let row = lives[0]?.bornAt ?? position; row < position; row++)
    if (rowMatches(trace, row, anchor)) rows.push(row);
  return rows.sort((a, b) => a - b);
}

/**
 * The last position, up to this one, at which `editInputs` can be applied to a copy of this run: before the step that
 * sets off an input that is to go, and just after the step that sets off a new one. 0 if the run must start again.
 */
export function forkPosition(passed: BaseSimulation, wanted: readonly FullInput[], position: number): number {
  const { trace, inputs } = passed;
  const { dropped, added } = editsOf(passed, wanted);
  let fork = position;
  for (const input of [...dropped.flatMap((index) => inputs.specs[index] ?? []), ...added]) {
    const anchors = passiveAnchorsOf(input);
    if (!anchors) return 0;
    for (const anchor of anchors) {
      const row = occurrencesBefore(trace, anchor, fork)[(anchor.nth ?? 1) - 1];
      if (row === NONE) return 0;
      if (row !== undefined) fork = added.includes(input) ? trace.stepEnd(row) : trace.stepStart(row);
    }
  }
  return fork;
}

/** Call it between two steps, no later than the `forkPosition`. Returns whether it added an input. */
export function editInputs(simulation: BaseSimulation, wanted: readonly FullInput[]): boolean {
  const { trace, inputs } = simulation;
  const { dropped, added } = editsOf(simulation, wanted);
  for (const index of dropped.reverse()) inputs.drop(index);
  for (const input of added) inputs.append(input, (anchor) => occurrencesBefore(trace, anchor, trace.length).length);
  return added.length > 0;
}
