import { lazy, type ReactNode, Suspense } from 'react';
import type { Input } from '../../../../scenario/format/schema';
import { userInputName } from '../../../../scenario/run/acting';
import type { Ending } from '../../../../scenario/run/report';
import { useText } from '../../../base/i18n/text';
import { usePage } from '../../../state/page';
import { text } from './text';

const StepLimit = lazy(() => import('./StepLimit'));

const TONES: Partial<Record<Ending, string>> = { stuck: 'warn', held: 'warn', stepLimit: 'invalid' };

function briefly(input: Input): string {
  if ('hold' in input) return `${input.hold.event} @ ${input.hold.point}`;
  const { when } = input;
  if ('atMs' in when) return userInputName(input);
  return `${userInputName(input)} @ ${when.of} ${when.name} ${'enters' in when ? when.enters : when.handles}`;
}

/** The line under the ending. It names any inputs that never happened, in place of the usual advice. */
function Detail({ ending }: { ending: Exclude<Ending, 'stepLimit'> }): ReactNode {
  const t = useText(text);
  const inputs = usePage((state) => state.scenario.inputs);
  const reports = usePage((state) => state.reports);
  const unmet = (inputs ?? []).filter((_, i) => reports[i]?.status === 'waiting');
  const why = unmet.every((input) => 'hold' in input) ? 'uncaught' : 'unmet';
  const detail = unmet.length > 0 ? t(why, { inputs: unmet.map(briefly).join(', ') }) : t(`${ending}Detail`);
  return (
    <span className={unmet.length > 0 ? 'narration-warning' : undefined} data-tip={detail}>
      {detail}
    </span>
  );
}

export function RunEnding({ ending }: { ending: Ending }): ReactNode {
  const t = useText(text);
  return (
    <>
      <p className="narration-sentence narration-ending" data-tone={TONES[ending]}>
        {t(ending)}
      </p>{' '}
      <p className="narration-detail">
        <Suspense>{ending === 'stepLimit' ? <StepLimit /> : <Detail ending={ending} />}</Suspense>
      </p>
    </>
  );
}
