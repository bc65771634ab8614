import type { FileSpec } from '../../spec/job';

/** The files that a container has asked for. */
export interface ResourceSet {
  /** In the order in which they are requested and released. */
  readonly files: readonly FileSpec[];
  /** The names of those that it still waits for. */
  pending: readonly string[];
}

const VISIBILITY_ORDER = { PUBLIC: 0, PRIVATE: 1, APPLICATION: 2 };

const byVisibility = (a: FileSpec, b: FileSpec): number =>
  VISIBILITY_ORDER[a.visibility] - VISIBILITY_ORDER[b.visibility];

export function resourceSetOf(files: readonly FileSpec[]): ResourceSet {
  // A launch context maps link names to files, so a name occurs once.
  const distinct = files.length < 2 ? files : [...new Map(files.map((file) => [file.name, file])).values()];
  return {
    files: distinct.length < 2 ? distinct : distinct.toSorted(byVisibility),
    pending: distinct.map(({ name }) => name),
  };
}

/** Stops waiting for a file. Returns whether it was waited for. */
export function removePending(resources: ResourceSet, file: string | undefined): boolean {
  const { pending } = resources;
  resources.pending = pending.filter((name) => name !== file);
  return resources.pending.length < pending.length;
}

/** What Java throws at the first URL that it cannot parse. */
export function parseFailure(files: readonly FileSpec[]): string | undefined {
  const file = files.find(({ malformed }) => malformed);
  return file && `java.net.URISyntaxException: Relative path in absolute URI: file:${file.name}`;
}
