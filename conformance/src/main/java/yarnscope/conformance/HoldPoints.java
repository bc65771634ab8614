package yarnscope.conformance;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.apache.hadoop.yarn.event.Event;
import yarnscope.conformance.time.Clock;
import yarnscope.conformance.time.Turn;

/**
 * The hold points of src/yarn/spec/points.ts. At each, a thread waits for its turn, and a scenario's hold can stop it.
 */
final class HoldPoints {
  private static final class Hold {
    Script.Hold spec;
    boolean started;
    int remaining;
    Turn caught;
    boolean released;
  }

  private static final class Backlog {
    final Queue<Turn> turns = new ArrayDeque<>();
    long lastTakenAt = Long.MIN_VALUE;
  }

  private final List<Hold> holds = new ArrayList<>();
  private final Map<Object, Backlog> backlogs = new IdentityHashMap<>();
  private final Names names;
  private final Anchors anchors;

  HoldPoints(Names names, Anchors anchors) {
    this.names = names;
    this.anchors = anchors;
  }

  /** Adds a hold that starts at `from`, or now if that is null, and returns the task that releases it. */
  Runnable hold(Script.Hold spec, Script.Anchor from) {
    Hold hold = new Hold();
    hold.spec = spec;
    hold.remaining = spec.nth;
    hold.started = from == null;
    if (from != null) {
      anchors.at(from, () -> hold.started = true);
    }
    holds.add(hold);
    return () -> {
      hold.released = true;
      if (hold.caught != null && !isHeld(hold.caught)) {
        Clock.resume(hold.caught);
      }
    };
  }

  /** Reserves an event's turn when it is queued, so that events are handled in order of arrival across all queues. */
  synchronized void posted(Object queue, long latencyMs) {
    backlogs.computeIfAbsent(queue, key -> new Backlog()).turns.add(Clock.turn(latencyMs));
  }

  void reachHead(Object queue, String point, Event<?> event, long spacingMs) {
    Backlog backlog;
    Turn turn;
    synchronized (this) {
      backlog = backlogs.get(queue);
      turn = backlog.turns.remove();
    }
    turn.notBefore(backlog.lastTakenAt + spacingMs);
    pass(point, event.getType().name(), event, turn);
    backlog.lastTakenAt = Clock.now();
    if (point.equals("rm.scheduler") || point.equals("nm.dispatcher")) {
      anchors.served(point.equals("rm.scheduler") ? "Scheduler" : "ContainerManager", event.getType().name());
    }
  }

  void pass(String point, String event, Object subject, long latencyMs) {
    pass(point, event, subject, Clock.turn(latencyMs));
  }

  /** Passes a point without yielding to other threads, unless a hold matches this event. */
  void passAtOnce(String point, String event, Object subject) {
    if (holds.stream().anyMatch(hold -> matches(hold.spec, point, event, subject))) {
      pass(point, event, subject, 0);
    }
  }

  void pass(String point, String event, Object subject, Turn turn) {
    Clock.await(turn);
    for (Hold hold : holds) {
      boolean isOpen = hold.started && !hold.released && hold.caught == null && Clock.program().isAlive();
      if (isOpen && matches(hold.spec, point, event, subject) && --hold.remaining == 0) {
        hold.caught = turn;
      }
    }
    if (isHeld(turn)) {
      Clock.suspend(turn);
    }
  }

  private boolean isHeld(Turn turn) {
    return holds.stream().anyMatch(hold -> hold.caught == turn && !hold.released);
  }

  private boolean matches(Script.Hold spec, String point, String event, Object subject) {
    return spec.point.equals(point) && spec.event.equals(event)
        && (spec.host == null || spec.host.equals(Clock.program().host))
        && (spec.name == null || names.known.contains(spec.name) && spec.name.equals(names.of(subject)));
  }
}
