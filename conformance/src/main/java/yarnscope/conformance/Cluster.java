package yarnscope.conformance;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.yarn.api.protocolrecords.StartContainerRequest;
import org.apache.hadoop.yarn.api.protocolrecords.StartContainersRequest;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.Token;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import yarnscope.conformance.time.Clock;
import yarnscope.conformance.time.Program;

/** One run of a script: a ResourceManager, its nodes and its jobs. */
final class Cluster {
  interface Task {
    void run() throws Exception;
  }

  /**
   * Static because Hadoop creates the executor and the RPC layer by class name, so they cannot be passed the cluster.
   */
  static volatile Cluster current;

  final Script script;
  final Path folder;
  final Names names = new Names();
  final Anchors anchors = new Anchors();
  final HoldPoints points = new HoldPoints(names, anchors);
  final Recorder recorder = new Recorder(names, anchors);
  final Staging staging;
  final ResourceManagerHost rm;
  final Map<String, NodeHost> nodes = new LinkedHashMap<>();
  final Map<String, Client> clients = new HashMap<>();
  final Program gateway = new Program("client");
  /** Failures of the harness itself. A run that has one proves nothing. */
  final List<Throwable> faults = new ArrayList<>();

  Cluster(Script script, Path folder) throws IOException {
    this.script = script;
    this.folder = folder;
    staging = new Staging(folder.resolve("staging"));
    rm = new ResourceManagerHost(this);
  }

  void start() {
    Network.LISTENERS.clear();
    rm.start();
    script.nodes.forEach(this::addNode);
    for (Script.Input input : script.inputs) {
      if (input.hold == null) {
        anchors.at(input.when, guarded(() -> new Actions(this, input.action).perform()));
      } else {
        Runnable release = points.hold(input.hold, input.from);
        if (input.until != null) {
          anchors.at(input.until, release);
        }
      }
    }
  }

  void addNode(Script.NodeSpec spec) {
    nodes.computeIfAbsent(spec.name, name -> new NodeHost(this, spec));
  }

  /** The node whose NodeManager is asking. */
  NodeHost thisNode() {
    return nodes.get(Clock.program().host);
  }

  void after(long delayMs, Program program, Task task) {
    Clock.after(delayMs, program, guarded(task));
  }

  /** Hadoop's own defaults, overridden by the harness's settings, and those by the scenario's. */
  YarnConfiguration configuration() {
    YarnConfiguration conf = HarnessSettings.configuration(folder);
    script.settings.forEach(conf::set);
    return conf;
  }

  /** An AM that is to fail to launch gets a container token that its NodeManager refuses. */
  void corruptTokenIfLaunchFails(ContainerId id, StartContainersRequest request) {
    Script.Job job = clients.get(names.of(id.getApplicationAttemptId().getApplicationId())).job;
    boolean isMaster = Clock.program().host.equals(ResourceManagerHost.HOST);
    if (isMaster && job.am.behaviour(id.getApplicationAttemptId().getAttemptId()).equals("failToLaunch")) {
      StartContainerRequest start = request.getStartContainerRequests().get(0);
      Token token = start.getContainerToken();
      token.setPassword(ByteBuffer.allocate(1));
      start.setContainerToken(token);
    }
  }

  private Runnable guarded(Task task) {
    return () -> {
      try {
        task.run();
      } catch (Exception | LinkageError e) {
        faults.add(e);
      }
    };
  }
}
