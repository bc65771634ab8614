/**
 * The scenario format, as a valibot schema. A scenario is a cluster (nodes, settings, queues), jobs, and inputs:
 * actions, raw events and holds, each at a moment given by an anchor. Files, links, presets and the editor's form all
 * use this one schema. `Scenario` is the written form, where defaults may be left out, and `FullScenario` has them
 * filled in.
 */
import * as v from 'valibot';
import { MACHINE_NAMES } from '../../yarn/machines';
import { ownArcSchema } from '../../yarn/machines/ownArcs';
import { RELEASES } from '../../yarn/releases';
import { ACTIONS } from '../../yarn/spec/actions';
import { durationMs, key, LIMITS, text, wholeNumber } from '../../yarn/spec/fields';
import { jobSchema } from '../../yarn/spec/job';
import { nodeSchema } from '../../yarn/spec/node';
import { HOLD_POINTS } from '../../yarn/spec/points';
import { queuesSchema } from '../../yarn/spec/queue';
import { anchorSchema, entityFields, nth } from './anchor';

/** The format of files and links. A default below is part of it: changing one needs a new version and a migration. */
export const SCENARIO_VERSION = 1;

/** The input was made by a click on the page. When the user rewinds and acts earlier, such inputs are dropped. */
const clicked = v.optional(v.boolean(), false);

const actionInput = v.strictObject({ when: anchorSchema, action: v.variant('do', ACTIONS), clicked });

const rawEventInput = v.strictObject({
  when: anchorSchema,
  inject: v.strictObject({ ...entityFields, of: v.picklist(MACHINE_NAMES), event: text }),
  clicked,
});

const holdInput = v.strictObject({
  /** `name` is the entity that the event is about, and `host` is the daemon in whose queue the event is held. */
  hold: v.strictObject({
    point: v.picklist(HOLD_POINTS),
    event: text,
    name: v.optional(text),
    host: v.optional(text),
    nth,
  }),
  /** When it starts to count events. If this is left out, at the start of the run. */
  from: v.optional(anchorSchema),
  /** When the hold is released. If this is left out, it never is. */
  until: v.optional(anchorSchema),
  clicked,
});

/** Chooses the schema by the key that is present, so that an error is about the kind of input that the user meant. */
const inputSchema = v.lazy((input) => {
  const keys = typeof input === 'object' && input !== null ? Object.keys(input) : [];
  if (keys.includes('hold')) return holdInput;
  return keys.includes('inject') ? rawEventInput : actionInput;
});

/** With more than one copy, the keys or names get a number: `job-1`, `job-2`. */
const copies = (max: number) => v.optional(wholeNumber(1, max), 1);

const declaredNode = v.strictObject({ ...nodeSchema.entries, copies: copies(LIMITS.nodes) });

const declaredJob = v.strictObject({
  ...jobSchema.entries,
  /** When it is submitted. */
  when: v.optional(anchorSchema, () => ({ atMs: 500 })),
  copies: copies(LIMITS.jobs),
  /** The time from one copy to the next. */
  everyMs: v.optional(durationMs, 0),
});

const doubt = v.strictObject({ name: text, text: v.strictObject({ en: text, zh: text }) });

export const scenarioSchema = v.strictObject({
  version: v.literal(SCENARIO_VERSION),
  /** The name of the preset that this scenario was made from. It is only a label. */
  preset: v.optional(key),
  title: v.optional(text),
  hadoop: v.picklist(RELEASES),
  seed: wholeNumber(0, 2 ** 31 - 1),
  nodes: v.pipe(v.array(declaredNode), v.maxLength(LIMITS.nodes)),
  /** Settings by Hadoop's own names. Those that are not simulated are kept, and listed as such. */
  settings: v.optional(
    v.record(text, v.union([v.pipe(v.string(), v.maxLength(LIMITS.settingLength)), v.number(), v.boolean()])),
    () => ({}),
  ),
  queues: v.optional(queuesSchema, () => []),
  jobs: v.pipe(v.array(declaredJob), v.maxLength(LIMITS.jobs)),
  inputs: v.optional(v.pipe(v.array(inputSchema), v.maxLength(LIMITS.inputs)), () => []),
  /** What My cluster could not simulate of the nodes and job lines that this was made from. Every view shows them. */
  doubts: v.optional(v.pipe(v.array(doubt), v.maxLength(LIMITS.inputs))),
  /** Changes to the release's state tables. With any, the run is not Hadoop's behaviour. */
  arcs: v.optional(v.pipe(v.array(ownArcSchema), v.maxLength(LIMITS.arcs)), () => []),
});

/** A scenario as it is written, stored and shared: defaults may be left out. */
export type Scenario = v.InferInput<typeof scenarioSchema>;
export type Input = NonNullable<Scenario['inputs']>[number];

/** With every default filled in. */
export type FullScenario = v.InferOutput<typeof scenarioSchema>;
export type FullInput = FullScenario['inputs'][number];

export function withDefaults(scenario: Scenario): FullScenario {
  return v.parse(scenarioSchema, scenario);
}
