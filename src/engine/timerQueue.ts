import type { Task } from './task';

/** The wheel reaches this far ahead, which covers heartbeats and short tasks. A power of two. */
const WHEEL_MS = 4_096;
const SLOTS_A_WORD = 16;
/** How many tasks of a sorted list it pays to walk past. A small cluster never has more, and needs no wheel. */
const FEW = 16;

function comesFirst(a: Task, b: Task): boolean {
  return a.readyAt < b.readyAt || (a.readyAt === b.readyAt && a.sequence < b.sequence);
}

/** A binary heap. One from a library would call its comparison through a pointer, which slows every step. */
class Heap {
  readonly tasks: Task[] = [];

  push(task: Task): void {
    const { tasks } = this;
    let at = tasks.length;
    for (; at > 0 && comesFirst(task, tasks[(at - 1) >> 1] as Task); at = (at - 1) >> 1) {
      tasks[at] = tasks[(at - 1) >> 1] as Task;
    }
    tasks[at] = task;
  }

  pop(): Task | undefined {
    const { tasks } = this;
    const first = tasks[0];
    const last = tasks.pop();
    const { length } = tasks;
    if (!last || length === 0) return first;
    let at = 0;
    for (let child = 1; child < length; child = 2 * at + 1) {
      if (child + 1 < length && comesFirst(tasks[child + 1] as Task, tasks[child] as Task)) child++;
      if (!comesFirst(tasks[child] as Task, last)) break;
      tasks[at] = tasks[child] as Task;
      at = child;
    }
    tasks[at] = last;
    return first;
  }
}

/** Tasks in their order, linked by `later`. Most new ones come first or last, and take one comparison. */
class SortedTasks {
  first: Task | undefined;
  length = 0;
  private last: Task | undefined;

  /** Returns false, and adds nothing, if the task's place is far from both ends. */
  add(task: Task): boolean {
    const { first, last } = this;
    if (!first || !last || comesFirst(task, first)) {
      task.later = first;
      this.first = task;
      if (!first) this.last = task;
    } else if (comesFirst(last, task)) {
      task.later = undefined;
      last.later = task;
      this.last = task;
    } else {
      let before = first;
      for (let passed = 0; before.later && comesFirst(before.later, task); before = before.later) {
        if (++passed > FEW) return false;
      }
      task.later = before.later;
      before.later = task;
    }
    this.length++;
    return true;
  }

  shift(): Task | undefined {
    const { first } = this;
    if (!first) return undefined;
    this.first = first.later;
    first.later = undefined;
    this.length--;
    return first;
  }
}

/**
 * A priority queue of tasks, by due time and then by order of sending. Tasks of the next few seconds lie on a timing
 * wheel with a slot for each millisecond, so a step costs the same however many heartbeat timers there are. `due` has
 * those that the wheel has turned past. `others` has those beyond its reach, and any that `due` would be slow to place.
 */
export class TimerQueue {
  /** Whatever is due by this time is in `due` or `others`. */
  private turnedTo = 0;
  private readonly due = new SortedTasks();
  private readonly others = new Heap();
  /** For each millisecond, a list linked by `later`, in no order. */
  private slots: (Task | undefined)[] = [];
  /** A bit for each slot that holds a task. */
  private occupied: number[] = [];
  private onWheel = 0;

  push(task: Task, now: number): void {
    if (this.onWheel === 0 && this.turnedTo < now) this.turnedTo = now;
    const aheadMs = task.readyAt - this.turnedTo;
    if (aheadMs <= 0) this.makeDue(task);
    else if (aheadMs >= WHEEL_MS) this.others.push(task);
    else if (this.slots.length === 0 && this.due.length < FEW) this.makeDue(task);
    else this.putOnWheel(task);
  }

  peek(): Task | undefined {
    if (!this.due.first && this.onWheel > 0) this.turn();
    const { first } = this.due;
    const { tasks } = this.others;
    return tasks.length > 0 && (!first || comesFirst(tasks[0] as Task, first)) ? tasks[0] : first;
  }

  pop(): Task | undefined {
    return this.peek() === this.due.first ? this.due.shift() : this.others.pop();
  }

  all(): Task[] {
    const tasks = [...this.others.tasks];
    for (let task = this.due.first; task; task = task.later) tasks.push(task);
    this.occupied.forEach((bits, word) => {
      for (let slot = word * SLOTS_A_WORD; bits !== 0; bits >>= 1, slot++) {
        for (let task = this.slots[slot]; task; task = task.later) tasks.push(task);
      }
    });
    return tasks;
  }

  private makeDue(task: Task): void {
    if (!this.due.add(task)) this.others.push(task);
  }

  private putOnWheel(task: Task): void {
    if (this.slots.length === 0) this.makeWheel();
    const slot = task.readyAt & (WHEEL_MS - 1);
    task.later = this.slots[slot];
    this.slots[slot] = task;
    (this.occupied[slot >> 4] as number) |= 1 << (slot % SLOTS_A_WORD);
    this.onWheel++;
  }

  /** Until now `due` has also held the tasks that belong on the wheel. */
  private makeWheel(): void {
    this.slots = new Array(WHEEL_MS);
    this.occupied = new Array(WHEEL_MS / SLOTS_A_WORD).fill(0);
    const tasks = Array.from({ length: this.due.length }, () => this.due.shift() as Task);
    for (const task of tasks) this.push(task, this.turnedTo);
  }

  /** Turns to the next slot that holds tasks, and makes them due. */
  private turn(): void {
    const { slots, occupied } = this;
    let slot = (this.turnedTo + 1) & (WHEEL_MS - 1);
    while (!slots[slot]) slot = (occupied[slot >> 4] === 0 ? (slot | (SLOTS_A_WORD - 1)) + 1 : slot + 1) % WHEEL_MS;
    for (let task = slots[slot]; task; this.onWheel--) {
      const { later } = task;
      this.turnedTo = task.readyAt;
      task.later = undefined;
      this.makeDue(task);
      task = later;
    }
    slots[slot] = undefined;
    (occupied[slot >> 4] as number) &= ~(1 << (slot % SLOTS_A_WORD));
  }
}
