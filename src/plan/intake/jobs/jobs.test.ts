import { describe, expect, test } from 'vitest';
import { arithmeticOf, changeJob, estimatesOf, readPlanInput } from '..';

function read(line, more = {}) {
  const intake = readPlanInput({ nodes: '4x16g', jobs: [{ line }], ...more });
  const [job] = intake.jobs;
  return {
    intake,
    job,
    sizes: job?.containers.map(({ memoryMb, vcores, count }) => `${count}×${memoryMb}/${vcores}`).join(' '),
    notes: job?.notes.map(({ en }) => en).join(' '),
    problem: intake.problems[0]?.text.en,
  };
}

const SUBMIT = 'spark-submit --master yarn';

describe('the containers that a line asks for', () => {
  test.each([
    [`${SUBMIT} a.jar`, '1×896/1 2×1408/1'],
    [`${SUBMIT} --deploy-mode cluster --num-executors 10 --executor-memory 4g a.py`, '1×1408/1 10×4505/1'],
    [
      `${SUBMIT} --deploy-mode=cluster --driver-memory=8G --driver-cores 2 --executor-cores 5 a.jar`,
      '1×9011/2 2×1408/5',
    ],
    [`${SUBMIT} --driver-memory 8g --conf spark.yarn.am.memory=1g a.jar`, '1×1408/1 2×1408/1'],
    ['spark-submit --master yarn-cluster --executor-memory 2048 a.jar', '1×1408/1 2×2432/1'],
    [`${SUBMIT} --executor-memory 2g --conf spark.executor.memory=9g a.jar`, '1×896/1 2×2432/1'],
    [`${SUBMIT} --conf spark.yarn.executor.memoryOverhead=1000 a.jar`, '1×896/1 2×2024/1'],
    [`${SUBMIT} --executor-memory 10g -c spark.executor.memoryOverheadFactor=0.25 a.jar`, '1×896/1 2×12800/1'],
    [`${SUBMIT} --conf spark.memory.offHeap.size=1g a.jar`, '1×896/1 2×1408/1'],
    [
      `${SUBMIT} -c spark.memory.offHeap.enabled=true -c spark.memory.offHeap.size=1073741824 a.jar`,
      '1×896/1 2×2432/1',
    ],
    [`${SUBMIT} --conf spark.executor.pyspark.memory=1g a.jar`, '1×896/1 2×1408/1'],
    [`${SUBMIT} --conf spark.executor.pyspark.memory=1g a.py`, '1×896/1 2×2432/1'],
    ['pyspark --master yarn --conf spark.executor.pyspark.memory=512', '1×896/1 2×1920/1'],
    ['spark-sql -S -e "select 1; select 2" --master yarn --num-executors 3', '1×896/1 3×1408/1'],
    [
      'spark-shell -c spark.dynamicAllocation.enabled=true -c spark.dynamicAllocation.maxExecutors=7',
      '1×896/1 7×1408/1',
    ],
    [
      `${SUBMIT} --verbose --class A --jars "a.jar,b c.jar" --num-executors 3 a.jar --num-executors 9`,
      '1×896/1 3×1408/1',
    ],
    ['flink run -m yarn-cluster -d -p 8 -ys 3 -yjm 1024 -ytm 4g -c A a.jar -p 99', '1×1024/1 3×4096/3'],
    [
      'flink run-application -t yarn-application -Dparallelism.default=4 -D yarn.containers.vcores=2 a.jar',
      '1×1600/1 4×1728/2',
    ],
    ['flink run -t yarn-per-job -ytm 4096 -Dtaskmanager.memory.flink.size=4g a.jar', '1×1600/1 1×4835/1'],
    [
      'flink run -m yarn-cluster -Dtaskmanager.memory.process.size=4g -yD taskmanager.numberOfTaskSlots=2 a.jar',
      '1×1600/1 1×1728/2',
    ],
    ['yarn-session.sh -jm 2g -tm 4096 -s 2 -d', '1×2048/1 0×4096/2'],
    ['hadoop jar examples.jar pi 16 1000', '1×1536/1 16×1024/1 1×1024/1'],
    ['yarn jar examples.jar teragen -Dmapred.map.tasks=50 100000 /out', '1×1536/1 50×1024/1'],
    [
      'hadoop jar a.jar A -D mapreduce.map.memory.mb=4096 -Dmapreduce.job.reduces=3 in -Dmapreduce.reduce.memory.mb=9',
      '1×1536/1 10×4096/1 3×1024/1',
    ],
    ['hadoop jar a.jar -D "mapreduce.map.java.opts=-Xmx1g -Xmx2048m -verbose" in', '1×1536/1 10×2560/1 1×1024/1'],
    ['mapred streaming -files m.py -mapper m.py -numReduceTasks 0', '1×1536/1 10×1024/1'],
  ])('%s', (line, sizes) => {
    const { intake, ...first } = read(line);
    expect([first.problem, first.sizes]).toEqual([undefined, sizes]);
    // The line that a link keeps asks for the same.
    expect(readPlanInput(JSON.parse(JSON.stringify(intake.shareable))).scenario).toEqual(intake.scenario);
  });

  test('Hadoop 2 does not work a task’s size out from its heap', () => {
    const line = 'hadoop jar a.jar -Dmapreduce.map.java.opts=-Xmx2048m';
    expect(read(line, { hadoop: '2.7.3' }).sizes).toBe('1×1536/1 10×1024/1 1×1024/1');
  });

  test('defaults from files lie under the line', () => {
    const sources = [
      {
        name: 'spark-defaults.conf',
        content: '# ours\nspark.master   yarn\nspark.executor.memory\t4g\nspark.executor.cores=2\n',
      },
      {
        name: 'mapred-site.xml',
        content:
          '<configuration><property><name>mapreduce.map.memory.mb</name><value>2048</value></property></configuration>',
      },
      {
        name: 'config.yaml',
        content:
          'taskmanager:\n  memory:\n    process:\n      size: 3g # each\n  numberOfTaskSlots: 4\nparallelism:\n  default: 6\n',
      },
    ];
    expect(read('spark-submit --executor-cores 3 a.jar', { sources })).toMatchObject({
      sizes: '1×896/1 2×4505/3',
      notes: '',
    });
    expect(read('hadoop jar a.jar', { sources }).sizes).toBe('1×1536/1 10×2048/1 1×1024/1');
    expect(read('flink run -t yarn-per-job a.jar', { sources }).sizes).toBe('1×1600/1 2×3072/4');
  });
});

test.each([
  `[root@master ~]# /opt/spark/bin/spark-submit \\\n  --master yarn \\ \n  --queue etl \\ # ours\n  --num-executors 3 \\\n  a.jar > log 2>&1 &`,
  '`spark-submit --queue etl \\\n --num-executors 3 a.jar`',
  'spark-submit\n--master yarn\n--queue “etl”\n–num-executors 3\na.jar',
  `#!/bin/bash\nN=3\nexport Q="etl"\ncd /jobs && nohup $SPARK_HOME/bin/spark2-submit --name x$(date +%F) --queue \${Q:-x} --num-executors \${N} a.jar`,
  '$ spark-submit \\ --queue\u00a0etl \\ --num-executors 3 \\ a*.jar',
])('a line as people paste it reads like a clean one: %j', (line) => {
  expect(read(line)).toMatchObject({ sizes: '1×896/1 3×1408/1', job: { queue: 'etl' } });
});

test.each([
  'HADOOP_USER_NAME=bob spark-submit a.jar',
  'export HADOOP_USER_NAME=bob; hadoop jar a.jar',
  'YARN=/usr/bin/yarn\nHADOOP_USER_NAME=bob $YARN jar a.jar',
  'sudo -u bob flink run -m yarn-cluster a.jar',
  'spark-submit --proxy-user bob a.jar',
  'spark-submit --principal bob/host@EXAMPLE.COM --keytab k a.jar',
])('the user of %s is bob', (line) => {
  expect(read(line).intake.scenario.jobs[0].user).toBe('bob');
});

test.each([
  [`${SUBMIT} --executor-memory 1.5g a.jar`, /spark.executor.memory is "1.5g", and must be a whole number/],
  [`${SUBMIT} --executor-memory $MEM a.jar`, /"\$MEM", a shell variable/],
  [`${SUBMIT} --num-executors 0 a.jar`, /at least 1/],
  [`${SUBMIT} --num-executors 999999 a.jar`, /up to 100000 containers/],
  ['spark-submit --master local[4] a.jar', /does not use YARN/],
  ['spark-shell --master yarn --deploy-mode cluster', /refuses to run spark-shell in cluster mode/],
  ['flink run a.jar', /does not use YARN/],
  ['flink run -t yarn-session -Dyarn.application.id=application_1_0001 a.jar', /runs already/],
  ['rm -rf /', /"rm" submits no job/],
])('%s is refused', (line, message) => {
  expect(read(line).problem).toMatch(message);
});

test.each([
  [`${SUBMIT} a.jar --executor-memory 4g`, /--executor-memory stands after/],
  ['flink run -t yarn-per-job -yqu etl a.jar', /ignores -yqu/],
  ['hadoop jar a.jar A in out -Dmapreduce.job.queuename=etl', /Hadoop ignores it/],
])('an option that %s loses is named', (line, note) => {
  expect(read(line)).toMatchObject({ notes: expect.stringMatching(note), job: { queue: 'default' } });
});

test('the defaults in a ResourceManager’s /conf refuse no MapReduce job', () => {
  const content = 'mapreduce.framework.name=local\nmapreduce.map.memory.mb=-1\nmapreduce.job.running.map.limit=0';
  const { problem, notes, job } = read('hadoop jar a.jar', { sources: [{ name: 'conf', content }] });
  expect([problem, job.doubts, notes]).toEqual([undefined, [], expect.stringContaining('is local')]);
});

test('what is not simulated is a doubt', () => {
  const { job } = read(`${SUBMIT} --conf spark.yarn.executor.nodeLabelExpression=gpu a.jar`);
  expect(job.doubts.map(({ name }) => name)).toEqual(['spark.yarn.executor.nodeLabelExpression']);
});

test.each([
  `${SUBMIT} --name SECRET --conf spark.db.password=SECRET --keytab /SECRET /SECRET/a.py --url jdbc:SECRET`,
  'spark-sql --master spark://SECRET:7077 -e "select SECRET"',
  'TOKEN=SECRET flink run -m yarn-cluster -ynm SECRET -yD s3.secret-key=SECRET SECRET.jar SECRET',
  'hadoop jar SECRET.jar SECRET -D "mapreduce.map.java.opts=-Xmx1g -Dkey=SECRET" /SECRET',
  'mysql -pSECRET',
])('nothing private in %s reaches a link', (line) => {
  const { shareable, scenario } = read(line).intake;
  expect(JSON.stringify([shareable, scenario])).not.toContain('SECRET');
});

test('the arithmetic and the estimates are spelled out', () => {
  const jobs = [{ line: `${SUBMIT} --num-executors 10 --executor-memory 4g a.py`, runMs: 480_000 }];
  const { job } = read('', { jobs });
  expect(arithmeticOf(job.containers[1], 5120).en).toBe('4096 + 409 overhead → 5120 MB × 10');
  expect(estimatesOf(job).en).toBe(
    'Your estimates: takes 8 min with all its containers. Assumed: runs as the user alice, submitted at 0 s.',
  );
  expect(estimatesOf(job).zh).toContain('假定：以用户 alice 的身份运行，');
});

test('a user that the line names is no assumption', () => {
  expect(estimatesOf(read(`${SUBMIT} --proxy-user alice a.py`).job).en).not.toContain('alice');
});

test.each([
  [`${SUBMIT} --executor-memory 20g a.jar`, { taskMb: 8192 }, '--executor-memory 7424m', '1×896/1 2×8166/1'],
  [
    `${SUBMIT} --deploy-mode cluster --driver-memory 4g a.jar`,
    { amMb: 2048, tasks: 5 },
    '--driver-memory 1664m --num-executors 5',
    '1×2048/1 5×1408/1',
  ],
  [
    'flink run -m yarn-cluster -ys 2 -p 8 a.jar',
    { tasks: 3, taskVcores: 1 },
    '-p 6 -yD yarn.containers.vcores=1',
    '1×1600/1 3×1728/1',
  ],
  ['hadoop jar a.jar', { taskMb: 512 }, '-D mapreduce.map.memory.mb=512', '1×1536/1 10×512/1 1×1024/1'],
])('%s can be changed to %j', (line, change, flags, sizes) => {
  const { intake, job } = read(line);
  const changed = changeJob(intake.shareable, job.key, change);
  expect([changed.flags, read('', changed.input).sizes]).toEqual([flags, sizes]);
});

test('no change is offered that leaves the JVM too little', () => {
  expect(changeJob(read(`${SUBMIT} a.jar`).intake.shareable, 'spark1', { taskMb: 768 })).toBeUndefined();
});
