import type { Container, ContainerStatus } from '../../api/records';
import { type NMContainer, statusOfContainer } from '../container/nmContainer';
import type { NodeManager } from '../nodeManager';

/** yarn.nodemanager.duration-to-track-stopped-containers. */
const TRACK_STOPPED_MS = 600_000;

const NONE: readonly ContainerStatus[] = [];

const byId = (a: ContainerStatus, b: ContainerStatus): number => (a.container.id < b.container.id ? -1 : 1);

/** Decides which container statuses go to the RM, and when the NodeManager forgets a completed container. */
export class ContainerStatuses {
  /** Completed statuses that no reply has acknowledged yet. */
  readonly pendingCompleted = new Map<string, ContainerStatus>();
  /** Whether the latest heartbeat's statuses say anything that the one before did not. */
  hasNews = false;
  private readonly recentlyStopped = new Map<string, { appId: string; expiresAt: number }>();
  /** Containers that the RM has said to remove, and that are not DONE yet. */
  private readonly pendingRemoval = new Set<string>();

  constructor(private readonly nm: NodeManager) {}

  forHeartbeat(): readonly ContainerStatus[] {
    const { containers } = this.nm;
    this.hasNews = false;
    if (containers.size === 0 && this.pendingCompleted.size === 0) return NONE;
    const statuses: ContainerStatus[] = [];
    for (const container of containers.values()) {
      if (container.state === 'DONE') {
        this.noteCompleted(container);
        continue;
      }
      this.hasNews ||= !container.reportedStatus;
      // The RM reads nothing of a running container's status but its state, so one object serves every heartbeat.
      container.reportedStatus ??= statusOfContainer(container);
      statuses.push(container.reportedStatus);
    }
    if (this.hasNews) statuses.sort(byId);
    for (const status of this.pendingCompleted.values()) {
      statuses.push(status);
      this.hasNews = true;
    }
    return statuses;
  }

  forRegistration(): ContainerStatus[] {
    const statuses: ContainerStatus[] = [];
    for (const container of this.nm.containers.values()) {
      if (!this.nm.applications.has(container.record.attempt.appId)) {
        this.forget(container);
        continue;
      }
      statuses.push(statusOfContainer(container));
      if (container.state === 'DONE') this.rememberStopped(container.record);
    }
    return statuses.sort(byId);
  }

  /** Forgets completed containers. The RM lists them in a heartbeat response once their AM knows that they ended. */
  remove(ids: readonly string[]): void {
    if (ids.length === 0 && this.pendingRemoval.size === 0) return;
    for (const id of ids) this.pendingRemoval.add(id);
    for (const id of this.pendingRemoval) {
      const container = this.nm.containers.get(id);
      if (container?.state === 'DONE') this.forget(container);
      if (!this.nm.containers.has(id)) this.pendingRemoval.delete(id);
      this.pendingCompleted.delete(id);
    }
  }

  wasRecentlyStopped(id: string): boolean {
    return this.recentlyStopped.has(id);
  }

  rememberStopped({ id, attempt: { appId } }: Container): void {
    if (this.recentlyStopped.has(id)) return;
    this.forgetVeryOld();
    this.recentlyStopped.set(id, { appId, expiresAt: this.nm.kernel.now + TRACK_STOPPED_MS });
  }

  private noteCompleted(container: NMContainer): void {
    const { id } = container;
    const appStopped = this.isApplicationStopped(container.record.attempt.appId);
    if (appStopped) this.forget(container);
    else if (this.recentlyStopped.has(id)) return;
    this.pendingCompleted.set(id, statusOfContainer(container));
    this.rememberStopped(container.record);
  }

  private forgetVeryOld(): void {
    const { kernel, containers, behaviours, node } = this.nm;
    for (const [id, { appId, expiresAt }] of this.recentlyStopped) {
      if (expiresAt >= kernel.now) return;
      if (containers.has(id)) continue;
      if (behaviours.remembersUntilApplicationStops && !this.isApplicationStopped(appId)) continue;
      this.recentlyStopped.delete(id);
      node.store?.containers.delete(id);
    }
  }

  private isApplicationStopped(appId: string): boolean {
    const state = this.nm.applications.get(appId)?.state;
    return state !== 'NEW' && state !== 'INITING' && state !== 'RUNNING';
  }

  private forget(container: NMContainer): void {
    this.nm.containers.delete(container.id);
    this.nm.kernel.trace.retire(container.entity);
  }
}
