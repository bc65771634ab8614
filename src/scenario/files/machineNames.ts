import { MACHINE_NAMES, type MachineName, tableOf } from '../../yarn/machines';
import { RELEASES } from '../../yarn/releases';
import type { Anchor } from '../format/anchor';
import type { Scenario } from '../format/schema';
import { type Path, type Problem, quote } from './problem';
import { matchChoice } from './schemaNode';

/** A machine's states or events in all releases, so that a scenario stays valid when its release is switched. */
export function namesOf(machine: MachineName, kind: 'states' | 'events'): string[] {
  return [...new Set(RELEASES.toReversed().flatMap((release) => tableOf(machine, release)[kind]))];
}

/** Checks the machines, states and events that anchors, raw events and arcs name, and corrects their letter case. */
export function checkMachineNames(scenario: Scenario): Problem[] {
  const problems: Problem[] = [];
  const spell = (word: string, choices: readonly string[], path: Path): string => {
    const choice = matchChoice(word, choices);
    if (choice === undefined) problems.push({ kind: 'notOneOf', choices, found: quote(word), path });
    return choice ?? word;
  };
  const spellAnchor = (anchor: Anchor | undefined, path: Path): void => {
    if (!anchor || 'atMs' in anchor) return;
    const machine = matchChoice(anchor.of, MACHINE_NAMES);
    if (!machine) {
      // A service handles events too, but has no states.
      if ('enters' in anchor) spell(anchor.of, MACHINE_NAMES, [...path, 'of']);
      return;
    }
    anchor.of = machine;
    if ('enters' in anchor) anchor.enters = spell(anchor.enters, namesOf(machine, 'states'), [...path, 'enters']);
    else anchor.handles = spell(anchor.handles, namesOf(machine, 'events'), [...path, 'handles']);
  };

  for (const [index, job] of scenario.jobs.entries()) spellAnchor(job.when, ['jobs', index, 'when']);
  for (const [index, input] of scenario.inputs?.entries() ?? []) {
    if ('hold' in input) {
      spellAnchor(input.from, ['inputs', index, 'from']);
      spellAnchor(input.until, ['inputs', index, 'until']);
    } else spellAnchor(input.when, ['inputs', index, 'when']);
    if (!('inject' in input)) continue;
    const { inject } = input;
    inject.event = spell(inject.event, namesOf(inject.of, 'events'), ['inputs', index, 'inject', 'event']);
  }
  for (const [index, arc] of scenario.arcs?.entries() ?? []) {
    const states = namesOf(arc.machine, 'states');
    arc.state = spell(arc.state, states, ['arcs', index, 'state']);
    arc.event = spell(arc.event, namesOf(arc.machine, 'events'), ['arcs', index, 'event']);
    if (arc.do === 'copy') arc.from = spell(arc.from, states, ['arcs', index, 'from']);
  }
  return problems;
}
