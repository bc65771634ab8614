import { isRecord } from '../../../../scenario/files/schemaNode';
import { choiceLabel } from './choiceText';
import type { Entry } from './EntryList';
import { text } from './text';

const BLANK = '…';

/** An object's fields as text. One that has not been typed yet is a blank. */
function fieldsOf<Name extends string>(object: unknown, ...names: Name[]): Record<Name, string> {
  const values = names.map((name) => [name, String((isRecord(object) ? object[name] : '') ?? '') || BLANK]);
  return Object.fromEntries(values);
}

const seconds = (ms: unknown): string | number => (typeof ms === 'number' ? ms / 1_000 : BLANK);

function anchorWords(anchor: unknown): string {
  if (!isRecord(anchor)) return BLANK;
  if ('atMs' in anchor) return text('say.atMs', { seconds: seconds(anchor.atMs) });
  const fields = fieldsOf(anchor, 'of', 'name', 'enters', 'handles', 'nth');
  const once = text('enters' in anchor ? 'say.enters' : 'say.handles', fields);
  const moment = Number(anchor.nth) > 1 ? text('say.nth', { moment: once, nth: fields.nth }) : once;
  return text(anchor.delayMs ? 'say.after' : 'say.when', { moment, seconds: seconds(anchor.delayMs) });
}

function actionWords(action: Entry): string {
  const label = choiceLabel(String(action.do));
  const targets = [action.job, action.node, action.container, action.queue].flatMap((target) =>
    isRecord(target) ? (target.key ?? target.name ?? []) : target || [],
  );
  return targets.length > 0 ? text('say.action', { action: label, target: targets.join(' → ') }) : label;
}

/** An input as a sentence, however unfinished it is. */
export function inputWords({ when, action, inject, hold, from, until }: Entry): string {
  if (isRecord(hold)) {
    const { event, point } = fieldsOf(hold, 'event', 'point');
    const held = hold.name ? `${event} (${hold.name})` : event;
    const what = text(until ? 'say.holdUntil' : 'say.hold', { event: held, point, when: anchorWords(until) });
    return from ? text('say.holdFrom', { what, when: anchorWords(from) }) : what;
  }
  const what = isRecord(action) ? actionWords(action) : text('say.inject', fieldsOf(inject, 'event', 'of', 'name'));
  return text('say.input', { what, when: anchorWords(when) });
}
