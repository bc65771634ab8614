import type { Words } from '../../catalogue/knownCause';
import type { OtherLog } from '../../read/causes';
import type { Wordings } from './phrase';

export const WRITERS: Record<OtherLog, Words> = {
  tez: { en: 'a Tez log', zh: ' Tez 的日志' },
  flink: { en: 'a Flink log', zh: ' Flink 的日志' },
  mapReduceAm: { en: "a MapReduce ApplicationMaster's log", zh: ' MapReduce ApplicationMaster 的日志' },
  spark: { en: "a Spark client's or driver's log", zh: ' Spark 客户端或 driver 的日志' },
  mapReduceClient: { en: "a MapReduce client's log", zh: ' MapReduce 客户端的日志' },
  client: { en: "a client's log", zh: '客户端的日志' },
};

export const LIMIT_NAMES = {
  entries: { en: 'state changes and causes', zh: '条状态转换和原因行' },
  ids: { en: 'ids', zh: '个 ID ' },
  messages: { en: 'different messages', zh: '种不同消息' },
} satisfies Record<string, Words>;

/** The files themselves. */
export const SOURCES = {
  clientLog: {
    en: {
      title: "{file} is {writer}, not a YARN daemon's",
      unknown: "The state changes. A client only polls the application's state and diagnostics.",
      next: "Fetch the ResourceManager's log (*-resourcemanager-*.log in Hadoop's log directory on its host, or /logs on its web page) and search it for the digits of the application's id. For the containers' own output: yarn logs -applicationId {app}",
    },
    zh: {
      title: '{file} 是{writer}，不是 YARN 守护进程的日志',
      unknown: '发生了哪些状态转换。客户端只会轮询应用的状态和诊断信息。',
      next: '获取 ResourceManager 日志（其主机 Hadoop 日志目录下的 *-resourcemanager-*.log，或其网页的 /logs），用应用 ID 的数字部分搜索。容器自身的输出：yarn logs -applicationId {app}',
    },
  },
  frameworkLog: {
    en: {
      title: "{file} is {writer}, not a YARN daemon's",
      inferred: "Its machines, such as Job, Task and TaskAttempt, are the framework's own and not among YARN's eight.",
      next: "Fetch the ResourceManager's and NodeManagers' logs (*-resourcemanager-*.log and *-nodemanager-*.log in Hadoop's log directory, or /logs on their web pages) and search them for the digits of the application's id[, {id}].",
    },
    zh: {
      title: '{file} 是{writer}，不是 YARN 守护进程的日志',
      inferred: '其中的 Job、Task、TaskAttempt 等状态机属于计算框架，不在 YARN 的八个状态机之列。',
      next: '获取 ResourceManager 和 NodeManager 的日志（Hadoop 日志目录下的 *-resourcemanager-*.log 和 *-nodemanager-*.log，或其网页的 /logs），用应用 ID[（{id}）]的数字部分搜索。',
    },
  },
  empty: {
    en: { title: '{file} is empty' },
    zh: { title: '{file} 是空的' },
  },
  nothingFound: {
    en: {
      title: '{file} has no YARN state changes or known causes',
      shows: 'Lines read: {lines}.',
      next: 'Use a ResourceManager\'s or NodeManager\'s .log file (not .out), at level INFO. It has lines with "State change from" or "transitioned from".',
    },
    zh: {
      title: '{file} 中没有 YARN 的状态转换或已知的原因行',
      shows: '共读取 {lines} 行。',
      next: '请使用 ResourceManager 或 NodeManager 的 .log 文件（不是 .out），日志级别为 INFO。其中应有含 "State change from" 或 "transitioned from" 的行。',
    },
  },
  binary: {
    en: {
      title: '{file} is binary, not a text log',
      next: 'Use plain text, gzip, zip or tar. For aggregated logs, save the output of yarn logs.',
    },
    zh: {
      title: '{file} 是二进制文件，不是文本日志',
      next: '请使用纯文本、gzip、zip 或 tar。聚合日志请先用 yarn logs 导出。',
    },
  },
  archive: {
    en: {
      title: '{file} is a {format} archive, which is not read',
      next: 'Unpack it first. Plain text, gzip, zip and tar are read.',
    },
    zh: { title: '{file} 是 {format} 压缩包，无法读取', next: '请先解压。支持纯文本、gzip、zip 和 tar。' },
  },
  brokenGzip: {
    en: {
      title: '{file} is a truncated or damaged gzip file',
      shows: 'What could be read is kept, but lines may be missing or garbled.',
      next: 'Copy the file again.',
    },
    zh: {
      title: '{file} 是被截断或已损坏的 gzip 文件',
      shows: '能读出的内容已保留，但可能有缺失或乱码。',
      next: '请重新复制该文件。',
    },
  },
  brokenArchive: {
    en: {
      title: '{file} is a truncated or damaged {format} archive',
      shows: 'What could be read is kept, but files may be missing or garbled.',
      next: 'Copy the archive again, or unpack it and read the folder.',
    },
    zh: {
      title: '{file} 是被截断或已损坏的 {format} 压缩包',
      shows: '能读出的内容已保留，但可能有文件缺失或乱码。',
      next: '请重新复制该压缩包，或解压后读取文件夹。',
    },
  },
  newerShare: {
    en: { title: '{file} was shared by a newer YarnScope, and this one cannot read it' },
    zh: { title: '{file} 由更新版本的 YarnScope 分享，当前版本无法读取' },
  },
  skipped: {
    en: { title: '{file} was not read, because reading stopped before it' },
    zh: { title: '{file} 未被读取，因为读取在它之前已停止' },
  },
  clockWentBack: {
    en: {
      title: 'The clock of {file} goes back by {by} at line {line}',
      inferred:
        "The state changes go on where they left off, so the clock was set back and no daemon restarted. The file's own order is kept, and its later times are shown {by} later than written.",
    },
    zh: {
      title: '{file} 的时钟在第 {line} 行回拨了 {by}',
      inferred:
        '状态转换前后连贯，因此是时钟被回拨，而不是守护进程重启。已保留文件自身的顺序，其后的时间显示为比原文晚 {by}。',
    },
  },
  clockAhead: {
    en: {
      title: "The NodeManager's times in {file} are {by} ahead of the ResourceManager's",
      inferred:
        "Going by when its containers were allocated, its time zone or clock differs. Its lines are shown in the ResourceManager's time.",
    },
    zh: {
      title: '{file} 中 NodeManager 的时间比 ResourceManager 快 {by}',
      inferred: '从其容器的分配时间来看，它的时区或时钟不同。它的日志行已按 ResourceManager 的时间显示。',
    },
  },
  clockBehind: {
    en: {
      title: "The NodeManager's times in {file} are {by} behind the ResourceManager's",
      inferred:
        "Going by when its containers were allocated, its time zone or clock differs. Its lines are shown in the ResourceManager's time.",
    },
    zh: {
      title: '{file} 中 NodeManager 的时间比 ResourceManager 慢 {by}',
      inferred: '从其容器的分配时间来看，它的时区或时钟不同。它的日志行已按 ResourceManager 的时间显示。',
    },
  },
  unreadable: {
    en: { title: '{file} could not be read to its end: {reason}', shows: 'What came before is kept.' },
    zh: { title: '{file} 未能读完：{reason}', shows: '之前的内容已保留。' },
  },
  cancelled: {
    en: {
      title: 'Reading was cancelled in {file}',
      shows: 'What came before is kept, so applications may seem unfinished.',
    },
    zh: { title: '读取 {file} 时被取消', shows: '之前的内容已保留，因此有些应用可能看起来还没结束。' },
  },
  cutLine: {
    en: {
      title: 'Line {line} of {file} is truncated in the middle of a state change',
      shows: 'That line is left out, and the rest is kept.',
    },
    zh: { title: '{file} 第 {line} 行的状态转换被截断', shows: '该行已略去，其余内容均已保留。' },
  },
  longLine: {
    en: {
      title: 'Line {line} of {file} is over the limit of {limit}',
      shows: 'It was read in pieces, so a message across a cut may be missing.',
    },
    zh: { title: '{file} 第 {line} 行超过了 {limit} 的上限', shows: '该行是分段读取的，跨越分段处的消息可能会遗漏。' },
  },
  inflatedLimit: {
    en: {
      title: '{file} inflates to more than the limit of {limit}',
      shows: 'What came before the limit is kept.',
      next: 'Unpack it, and read the plain file.',
    },
    zh: {
      title: '{file} 解压后超过了 {limit} 的上限',
      shows: '上限之前的内容已保留。',
      next: '请先解压，再读取文本文件。',
    },
  },
  full: {
    en: {
      title: 'The limit of {limit} {of} was met in {file}, after line {line}',
      shows: 'What came before is kept, and the rest was not read.',
      next: "Read fewer files at once, or grep for one application's digits first.",
    },
    zh: {
      title: '读到 {file} 第 {line} 行后，达到了 {limit} {of}的上限',
      shows: '之前的内容已保留，其余未读取。',
      next: '请减少一次读取的文件，或先用 grep 筛出某个应用的数字 ID。',
    },
  },
} satisfies Record<string, Wordings>;
