import { fieldName, type Problem } from '../../../../scenario/files/problem';
import { PROBLEM_WORDS, wordsFor } from '../../../../scenario/files/problemText';
import { defineText } from '../../../base/i18n/text';

const text = defineText(
  'problems',
  { ...PROBLEM_WORDS, line: 'line {{line}}' },
  {
    line: '第 {{line}} 行',
    empty: '内容是空的',
    encoding: '这不是 UTF-8 或 UTF-16 文本；如果它是文本文件，请另存为 UTF-8',
    'badJson.value': '这里应当是一个值（文本要用英文双引号），却是 {{found}}',
    'badJson.name': '这里应当是用英文双引号括起的字段名，却是 {{found}}',
    'badJson.colon': '{{found}} 前面缺少英文冒号',
    'badJson.comma': '{{found}} 前面缺少英文逗号',
    'badJson.quote': '{{found}} 的引号没有闭合',
    'badJson.bracket': '{{found}} 前面缺少右括号',
    'badJson.commentEnd': '注释没有结束',
    'badJson.escape': '{{found}} 含有 JSON 不允许的反斜杠或控制字符',
    'badJson.end': '场景已经结束，后面却还有 {{found}}',
    cutShort: '括号还没有全部闭合，文本就结束了',
    badXml: 'XML 格式有误：{{detail}}',
    notAScenario: '这不是场景。场景是含有 version、hadoop、seed、nodes 和 jobs 的 JSON 对象',
    notSettings: '应当是 <configuration>、<property> 或 <allocations>，却是 {{found}}',
    newerVersion: '格式版本 {{version}} 来自更新的 YarnScope',
    'tooMany.bytes': '超过了 {{limit}} 字节的上限',
    'tooMany.depth': '嵌套超过了 {{limit}} 层的上限',
    'tooMany.characters': '超过了 {{limit}} 个字符的上限',
    'tooMany.entries': '超过了 {{limit}} 项的上限',
    'tooMany.nodes': '算上副本，超过了 {{limit}} 个节点的上限',
    'tooMany.jobs': '算上副本，超过了 {{limit}} 个作业的上限',
    'tooMany.containers': '算上副本，超过了 {{limit}} 个容器的上限',
    missing: '这一项必须填写',
    noEntries: '至少需要一项',
    unknownField: '没有这个字段。这里可用的字段有 {{choices}}',
    'wrongType.object': '应当是 { } 括起的对象，却是 {{found}}',
    'wrongType.array': '应当是 [ ] 括起的列表，却是 {{found}}',
    'wrongType.string': '应当是文本，却是 {{found}}',
    'wrongType.number': '应当是纯数字，却是 {{found}}',
    'wrongType.wholeNumber': '应当是整数，却是 {{found}}',
    'wrongType.boolean': '应当是 true 或 false，却是 {{found}}',
    tooSmall: '不能小于 {{min}}，现在是 {{found}}',
    tooBig: '不能大于 {{max}}，现在是 {{found}}',
    notOneOf: '{{found}} 不在可选范围内：{{choices}}',
    badKey: '{{found}} 只能由 1 到 64 个文字、数字、点、- 或 _ 组成',
    badQueuePath: '{{found}} 应当是从 root 写起的路径，例如 root.etl',
    badAnchor: '时机需要 atMs、enters 或 handles 之一',
    duplicate: '{{found}} 重复了',
    'badSetting.whole': '应当是不小于 {{min}} 的整数，却是 {{found}}',
    'badSetting.fraction': '应当是 0 到 {{max}} 之间的数，却是 {{found}}',
    'badQueues.duplicate': '{{queue}} 出现了两次',
    'badQueues.rootCapacity': 'root 的容量必须是 100，否则 ResourceManager 无法启动',
    'badQueues.capacitySum': '{{queue}} 下各队列的容量之和是 {{value}}，而不是 100，ResourceManager 将无法启动',
    'badQueues.aboveMaximum': '{{queue}} 的最大容量低于它的容量 {{value}}',
    'badQueues.fifoParent': '{{queue}} 有子队列，而只有叶子队列可以用 fifo',
    wouldNotStart: '{{zh}}',
    refused: '{{detail}}',
  },
);

export function problemCause(problem: Problem): string {
  return text(...wordsFor(problem));
}

/** Where a problem is: its line and its field, if it has them. */
export function problemLocation({ line, path }: Problem): string {
  return [line && text('line', { line }), fieldName(path)].filter(Boolean).join(' · ');
}
