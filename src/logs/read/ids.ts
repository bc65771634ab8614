/** People blank out digits before they post a log. */
const STAMP = '[\\dA-Za-z*]{1,20}';
const NUMBER = '[\\dxX*]{1,12}';

/** What the capitalised words in a message's pattern stand for. */
export const ID_PATTERNS: Readonly<Record<string, string>> = {
  APP: `application_${STAMP}_${NUMBER}`,
  ATTEMPT: `appattempt_${STAMP}_${NUMBER}_${NUMBER}`,
  CONTAINER: `container_(?:e\\d{1,9}_)?${STAMP}_${NUMBER}_${NUMBER}_${NUMBER}`,
  JOB: `(?:job|attempt|task)_\\d{1,20}_\\d{1,12}(?:_[mr]_\\d{1,9}(?:_\\d{1,6})?)?`,
  NODE: '(?:\\[[\\da-fA-F:]{2,45}\\]|<[\\w.-]{1,60}>|(?<![\\w.*-])[\\w.*-]{1,255}):-?[\\dxX*]{1,5}',
};

const APP_PART = /(?:application|appattempt|container(?:_e\d+)?|job|attempt|task)_([\dA-Za-z*]{1,20}_[\dxX*]{1,12})/;

/** The application that an id belongs to, or that a path names. */
export function applicationIn(text: string): string | undefined {
  const part = APP_PART.exec(text)?.[1];
  return part && `application_${part}`;
}

export const isContainerId = (id: string): boolean => id.startsWith('container_');
export const isAttemptId = (id: string): boolean => id.startsWith('appattempt_');

/** An attempt's first container usually holds its ApplicationMaster. */
export const isFirstContainer = (id: string): boolean => /_0*1$/.test(id);

/** The attempt's number, in the id of an attempt or of a container. */
export function attemptNumberOf(id: string): number {
  const end = isContainerId(id) ? id.lastIndexOf('_') : id.length;
  return Number(id.slice(id.lastIndexOf('_', end - 1) + 1, end));
}
