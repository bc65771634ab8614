package yarnscope.conformance;

import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Map;

/** A scenario with every default filled in and its queues turned into settings, as driver/script.ts writes it. */
final class Script {
  String name;
  long untilMs;
  Map<String, String> settings;
  String fairAllocations;
  boolean secure;
  boolean canPause;
  long writeMs;
  List<NodeSpec> nodes;
  List<Input> inputs;

  static final class NodeSpec {
    String name;
    String host;
    int port;
    Integer memoryMb;
    Integer vcores;

    String host() {
      return host == null ? name : host;
    }
  }

  static final class Input {
    Anchor when;
    JsonObject action;
    Hold hold;
    Anchor from;
    Anchor until;
  }

  static final class Anchor {
    Long atMs;
    String of;
    String name;
    String host;
    String enters;
    String handles;
    int nth;
    long delayMs;
  }

  static final class Hold {
    String point;
    String event;
    String name;
    String host;
    int nth;
  }

  static final class Job {
    String key;
    String user;
    String queue;
    int maxAttempts;
    boolean keepContainers;
    Long failuresValidityMs;
    String credentials;
    Master am;
    List<TaskGroup> tasks;
    Long durationMs;
    boolean untilKilled;

    boolean keepsTasks() {
      return untilKilled || durationMs != null;
    }
  }

  static final class Master {
    int memoryMb;
    int vcores;
    List<FileSpec> files;
    long startupMs;
    long heartbeatMs;
    boolean unmanaged;
    @SerializedName("behaviour")
    List<String> behaviours;

    String behaviour(int attemptNumber) {
      return behaviours.get(Math.min(attemptNumber, behaviours.size()) - 1);
    }
  }

  static final class TaskGroup {
    int count;
    int memoryMb;
    int vcores;
    /** Negative for a task that runs until it is stopped. */
    long runMs;
    int exitCode;
    int usesMemoryMb;
    List<FileSpec> files;
    int retries;
    boolean opportunistic;
  }

  static final class FileSpec {
    String name;
    String visibility;
    long downloadMs;
    boolean missing;
    boolean malformed;
  }
}
