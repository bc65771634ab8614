import type { Words } from '../../catalogue/knownCause';

/** What a container's exit code means. */
export const EXIT_CODES: Readonly<Record<string, Words>> = {
  '0': {
    en: 'The process ended normally without unregistering from the ResourceManager, which YARN counts as a failure.',
    zh: '进程正常退出，但没有向 ResourceManager 注销，YARN 把这算作失败。',
  },
  '1': {
    en: 'Code 1 only says that the process or its launch script failed.',
    zh: '退出码 1 只说明进程或其启动脚本失败了。',
  },
  '10': {
    en: "From Spark's AM, code 10 means an uncaught exception in the AM itself.",
    zh: '对 Spark 的 AM，退出码 10 表示 AM 自身有未捕获的异常。',
  },
  '11': {
    en: "From Spark's AM, code 11 means that too many executors failed.",
    zh: '对 Spark 的 AM，退出码 11 表示失败的 executor 太多。',
  },
  '12': {
    en: "From Spark's AM, code 12 means that its calls to the ResourceManager kept failing.",
    zh: '对 Spark 的 AM，退出码 12 表示它对 ResourceManager 的调用一再失败。',
  },
  '13': {
    en: "From Spark's AM, code 13 means that the program had made no SparkContext on YARN.",
    zh: '对 Spark 的 AM，退出码 13 表示程序没有在 YARN 上创建出 SparkContext。',
  },
  '15': {
    en: "From Spark's AM, code 15 means that the user's class threw an exception.",
    zh: '对 Spark 的 AM，退出码 15 表示用户类抛出了异常。',
  },
  '16': {
    en: "From Spark's AM, code 16 means that it was shut down before the program had finished.",
    zh: '对 Spark 的 AM，退出码 16 表示程序还没结束它就被关闭了。',
  },
  '17': {
    en: "From Spark's AM, code 17 means that the driver disconnected without a clean stop.",
    zh: '对 Spark 的 AM，退出码 17 表示 driver 没有正常停止就断开了。',
  },
  '50': {
    en: 'From a Spark executor, code 50 means an uncaught exception.',
    zh: '对 Spark 的 executor，退出码 50 表示有未捕获的异常。',
  },
  '52': {
    en: 'From a Spark executor, code 52 means an OutOfMemoryError: raise spark.executor.memory.',
    zh: '对 Spark 的 executor，退出码 52 表示 OutOfMemoryError，请调高 spark.executor.memory。',
  },
  '56': {
    en: 'From a Spark executor, code 56 means that it could not send heartbeats to the driver.',
    zh: '对 Spark 的 executor，退出码 56 表示它无法向 driver 发送心跳。',
  },
  '126': { en: 'Code 126 means that the command could not be executed.', zh: '退出码 126 表示命令无法执行。' },
  '127': {
    en: 'Code 127 means that the command was not found: check JAVA_HOME.',
    zh: '退出码 127 表示找不到命令，请检查 JAVA_HOME。',
  },
  '134': { en: 'Code 134 is SIGABRT: the JVM crashed or aborted.', zh: '退出码 134 是 SIGABRT：JVM 崩溃或中止。' },
  '137': {
    en: 'Code 137 is SIGKILL, often from the kernel when memory runs out.',
    zh: '退出码 137 是 SIGKILL，常由内核在内存耗尽时发出。',
  },
  '139': { en: 'Code 139 is SIGSEGV: native code crashed.', zh: '退出码 139 是 SIGSEGV：本地代码崩溃。' },
  '143': {
    en: 'Code 143 only means SIGTERM, which is also how YARN stops a container that is no longer needed.',
    zh: '退出码 143 只表示 SIGTERM，YARN 停止不再需要的容器时也用它。',
  },
  '154': {
    en: 'Code 154 means that a restarted NodeManager found no trace of the process.',
    zh: '退出码 154 表示 NodeManager 重启后找不到该进程。',
  },
  '239': {
    en: 'From Flink, code 239 means an uncaught exception, which is in its log.',
    zh: '对 Flink，退出码 239 表示有未捕获的异常，详见其日志。',
  },
  '-100': {
    en: '-100 (ABORTED) means that it was released or that its node was lost.',
    zh: '-100（ABORTED）表示容器被释放或所在节点丢失。',
  },
  '-101': { en: "-101 means that the node's disks failed.", zh: '-101 表示节点的磁盘故障。' },
  '-102': { en: '-102 means that the scheduler preempted it.', zh: '-102 表示被调度器抢占。' },
  '-103': { en: '-103 means that it passed its virtual memory limit.', zh: '-103 表示超过虚拟内存上限。' },
  '-104': { en: '-104 means that it passed its physical memory limit.', zh: '-104 表示超过物理内存上限。' },
  '-105': { en: '-105 means that a stop request ended it.', zh: '-105 表示被停止请求终止。' },
  '-106': { en: '-106 means that the ResourceManager had it killed.', zh: '-106 表示被 ResourceManager 终止。' },
  '-107': { en: '-107 means that its application had already ended.', zh: '-107 表示所属应用已经结束。' },
  '-108': {
    en: "-108 means that the node's own scheduler killed it to make room.",
    zh: '-108 表示节点自己的调度器为腾出资源而终止了它。',
  },
  '-109': { en: '-109 means that it wrote too much log.', zh: '-109 表示它写的日志超过了上限。' },
  '-1000': {
    en: '-1000 means that there is no exit code: the process has not ended, or never started, as after a failed download.',
    zh: '-1000 表示没有退出码：进程尚未结束，或根本没有启动（例如下载失败）。',
  },
};

/** The usual reason for an AM's exit code, for when the lines show none. */
export const EXIT_HINTS: Readonly<Record<string, Words>> = {
  '0': {
    en: 'With Spark, the code most often sets a local master.',
    zh: '对 Spark 来说，最常见的是代码把 master 设成了 local。',
  },
  '1': {
    en: 'For an AM that dies at once, the usual reason is its classpath.',
    zh: 'AM 一启动就退出时，常见原因是 classpath。',
  },
  '10': {
    en: 'In client mode it most often could not reach the driver.',
    zh: '在 client 模式下，最常见的是连不上 driver。',
  },
  '13': {
    en: 'It failed before that point, or its code sets the master to local.',
    zh: '它在那之前就失败了，或者代码把 master 设成了 local。',
  },
};
