import type { FileSpec } from '../../spec/job';
import type { NMContainer } from '../container/nmContainer';
import { LOCAL_DIR } from '../health';
import type { NodeManager } from '../nodeManager';
import type { NMStateStore, StoredApplication } from '../stateStore';
import { type LocalizedResource, urlOf } from './localizedResource';

type Visibility = FileSpec['visibility'];

/** LocalResourcesTrackerImpl: the cache of the node, of one user or of one application. */
export interface Tracker {
  readonly visibility: Visibility;
  /** The application that first used it. */
  readonly owner: StoredApplication;
  /** By file name. */
  readonly resources: Map<string, LocalizedResource>;
  nextFolder: number;
}

const FIRST_FOLDER = 10;

export function ownerOf({ record, stored }: NMContainer): StoredApplication {
  return { ref: record.attempt, user: stored.context.user };
}

function keyOf(visibility: Visibility, { ref, user }: StoredApplication): string {
  if (visibility === 'APPLICATION') return ref.appId;
  return visibility === 'PRIVATE' ? `usercache/${user}` : '';
}

function directoryOf({ visibility, owner: { user, ref } }: Tracker): string {
  if (visibility === 'APPLICATION') return `${LOCAL_DIR}/usercache/${user}/appcache/${ref.appId}/filecache`;
  return visibility === 'PRIVATE' ? `${LOCAL_DIR}/usercache/${user}/filecache` : `${LOCAL_DIR}/filecache`;
}

export function findTracker(nm: NodeManager, visibility: Visibility, owner: StoredApplication): Tracker | undefined {
  if (visibility === 'PUBLIC') return openTracker(nm, visibility, owner);
  return nm.localization.trackers.get(keyOf(visibility, owner));
}

export function openTracker(nm: NodeManager, visibility: Visibility, owner: StoredApplication): Tracker {
  const key = keyOf(visibility, owner);
  const existing = nm.localization.trackers.get(key);
  if (existing) return existing;
  const tracker: Tracker = { visibility, owner, resources: new Map(), nextFolder: FIRST_FOLDER };
  nm.localization.trackers.set(key, tracker);
  return tracker;
}

export function closeApplicationTracker(nm: NodeManager, owner: StoredApplication): void {
  for (const resource of findTracker(nm, 'APPLICATION', owner)?.resources.values() ?? []) remove(nm, resource);
  nm.localization.trackers.delete(keyOf('APPLICATION', owner));
}

function add(nm: NodeManager, tracker: Tracker, file: FileSpec, localPath?: string): LocalizedResource {
  const job = tracker.visibility === 'APPLICATION' ? tracker.owner.ref.job : undefined;
  const resource = nm.resourceRunner.spawn(
    { id: urlOf(file), name: file.name, job },
    { file, tracker, references: [], lastRequester: undefined, localPath, isLocked: false },
  );
  tracker.resources.set(file.name, resource);
  return resource;
}

function remove(nm: NodeManager, { tracker, file, localPath, entity }: LocalizedResource): void {
  tracker.resources.delete(file.name);
  if (localPath) nm.node.store?.resources.delete(localPath);
  nm.kernel.trace.retire(entity);
}

export function request(nm: NodeManager, tracker: Tracker, file: FileSpec, container: NMContainer): void {
  const resource = tracker.resources.get(file.name) ?? add(nm, tracker, file);
  nm.resourceRunner.handle(resource, { type: 'REQUEST', container });
}

export function release(nm: NodeManager, tracker: Tracker, file: FileSpec, container: NMContainer): void {
  const resource = tracker.resources.get(file.name);
  if (!resource) return;
  nm.resourceRunner.handle(resource, { type: 'RELEASE', container });
  // A public download is not tied to a container, and runs to its end.
  const isAbandoned = resource.state === 'DOWNLOADING' && resource.references.length === 0;
  if (isAbandoned && file.visibility !== 'PUBLIC') remove(nm, resource);
}

/** Takes the lock, and picks the path. Returns false if there is nothing for this localizer to do. */
export function claimDownload(nm: NodeManager, resource: LocalizedResource, container: NMContainer): boolean {
  const { state, isLocked, tracker, file } = resource;
  if (state !== 'DOWNLOADING' || isLocked) return false;
  if (resource.localPath) nm.node.store?.resources.delete(resource.localPath);
  resource.isLocked = true;
  resource.localPath = [directoryOf(tracker), tracker.nextFolder++, file.name].join('/');
  nm.node.store?.resources.set(resource.localPath, { file, owner: ownerOf(container), finished: false });
  return true;
}

/** Ends a download. The tracker looks the file up again, and may find it removed or replaced by a newer resource. */
export function endDownload(nm: NodeManager, claimed: LocalizedResource, failure: string | undefined): void {
  claimed.isLocked = false;
  const resource = claimed.tracker.resources.get(claimed.file.name);
  if (!resource) return;
  if (failure !== undefined) {
    nm.resourceRunner.handle(resource, { type: 'LOCALIZATION_FAILED', diagnostic: failure });
    remove(nm, resource);
    return;
  }
  resource.localPath = claimed.localPath;
  nm.resourceRunner.handle(resource, { type: 'LOCALIZED' });
  const stored = resource.localPath && nm.node.store?.resources.get(resource.localPath);
  if (stored) stored.finished = true;
}

/** A download that was under way is recovered too, only to be deleted. */
export function recoverResources(nm: NodeManager, store: NMStateStore): void {
  for (const [localPath, { file, owner, finished }] of [...store.resources].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const tracker = openTracker(nm, file.visibility, owner);
    tracker.nextFolder = Math.max(tracker.nextFolder, Number(localPath.split('/').at(-2)) + 1);
    if (tracker.resources.has(file.name)) continue;
    const resource = add(nm, tracker, file, localPath);
    nm.resourceRunner.handle(resource, { type: 'RECOVERED' });
    if (!finished) remove(nm, resource);
  }
}
