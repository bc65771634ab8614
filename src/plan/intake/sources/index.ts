/** Tells what a file or a paste holds, by its content. A name counts only in a folder, and for a stray file. */

import { parseTags, type Tag } from '../../../scenario/configuration/xmlTree';
import { decodeText } from '../../../scenario/files/decode';
import { jobCommandsIn } from '../jobs';
import { looksLikeNodes, parseNodes } from '../nodes';
import { Refusal, refusalOf } from '../refusal';
import type { Source } from '../types';
import { baseName, isNamedAsConfiguration } from './fileNames';
import { jsonPart } from './json';
import { settingLines } from './lines';
import { nodeList, restNodes, workersFile } from './nodeReports';
import { named, type Part, type Property } from './part';

const XML_START = /^[ \t]*<(\?xml|!--|!DOCTYPE|(configuration|allocations|nodes|property|queue|user)[\s>/])/im;
const XML_END = /<\/(configuration|allocations|nodes)\s*>/gi;
/** The one kind of picture that is XML. */
const SVG_START = /^\s*(<[?!][^>]*>\s*)*<svg[\s>]/;
/** A shell prompt such as `[root@host ~]#` also starts with a bracket. */
const JSON_START = /^[ \t]*(\{|\[\s*[{\]])/m;

function childAt(tag: Tag | undefined, path: string): Tag | undefined {
  return path.split('.').reduce((parent, name) => parent?.children.find((child) => child.name === name), tag);
}

function xmlPart(xml: string): Part {
  const tags = parseTags(xml);
  // The configuration reader says what is wrong with it, in the release's terms.
  if (!tags.ok) return { format: named('XML'), xml };
  const root = tags.value[0];
  if (root?.name === 'nodes')
    return restNodes(root.children.map((node) => (field) => childAt(node, field)?.text.trim()));
  if (root?.name !== 'configuration' && root?.name !== 'property')
    return { format: { en: 'Fair Scheduler allocations', zh: 'Fair Scheduler 队列配置' }, xml };
  const properties = tags.value
    .flatMap((tag) => (tag.name === 'configuration' ? tag.children : tag))
    .map((tag): Property => [childAt(tag, 'name')?.text.trim() ?? '', childAt(tag, 'value')?.text ?? '']);
  return { format: { en: 'Hadoop configuration', zh: 'Hadoop 配置' }, xml, properties };
}

function textParts(text: string): Part[] {
  if (looksLikeNodes(text)) {
    const nodes = parseNodes(text.trim()).map((size) => ({ ...size, host: '', state: 'RUNNING' }));
    return [{ format: { en: 'Nodes', zh: '节点' }, nodes }];
  }
  const jobs = jobCommandsIn(text);
  // A job's own options, each on a line, are not settings for every job.
  const settings = settingLines(jobs.length > 0 ? text.replace(/\\[ \t]*\n/g, ' ').replace(/^\s*-.*/gm, '') : text);
  const commands = jobs.length > 0 ? { format: { en: 'Command line', zh: '命令行' }, jobs } : undefined;
  return [nodeList(text), settings, commands].filter((part) => part !== undefined);
}

/** Where the document that `text` starts with ends. Of a fragment or a broken one, at its last closing bracket. */
function xmlLength(text: string): number {
  // A comment may hold an end tag.
  const bare = text.replace(/<!--.*?(-->|$)/gs, (comment) => ' '.repeat(comment.length));
  const [end] = bare.matchAll(XML_END);
  if (end)
    return /^\s*</.test(bare.slice(end.index + end[0].length)) &&
      !/^\s*<(\?xml|configuration|allocations|nodes)/.test(bare.slice(end.index + end[0].length))
      ? text.length
      : end.index + end[0].length;
  const last = [...text.matchAll(/>[ \t]*$/gm)].at(-1);
  return last && !text.includes('</', last.index) ? last.index + 1 : text.length;
}

function partsOf(text: string): Part[] {
  const parts: Part[] = [];
  let rest = text;
  for (let start = rest.search(XML_START); start >= 0; start = rest.search(XML_START)) {
    const end = start + xmlLength(rest.slice(start));
    // Blank lines stand in for what came before, so that a message's line number is the paste's own.
    const linesBefore = text.slice(0, text.length - rest.length + start).replace(/[^\n]+/g, '');
    const xml = rest.slice(start, end);
    parts.push(...textParts(rest.slice(0, start)));
    if (xml.replace(/<!--.*?-->/gs, '').trim()) parts.push(xmlPart(xml.includes('<?xml') ? xml : linesBefore + xml));
    rest = rest.slice(end);
  }
  const start = rest.search(JSON_START);
  if (start < 0) return [...parts, ...textParts(rest)];
  const last = Math.max(rest.lastIndexOf('}\n'), rest.lastIndexOf(']\n'));
  const end = /[}\]]\s*$/.test(rest) || last < start ? rest.length : last + 1;
  return [
    ...parts,
    ...textParts(rest.slice(0, start)),
    jsonPart(rest.slice(start, end)),
    ...textParts(rest.slice(end)),
  ];
}

/** Text with comments in GBK, as Windows editors in China save it, is no UTF-8. No setting needs those characters. */
function textOf(content: Source['content']): string {
  const strict = decodeText(content);
  const isNotUtf8 = !strict.ok && strict.problems[0]?.kind === 'encoding' && typeof content !== 'string';
  const decoded = isNotUtf8 ? decodeText(new TextDecoder('gb18030').decode(content)) : strict;
  if (!decoded.ok) throw refusalOf(decoded.problems);
  return decoded.value;
}

const SNIFFED_BYTES = 512;
const TAB = 9;

const UNRECOGNISED = {
  en: 'No setting, node or job was recognised. This takes Hadoop’s XML, key=value lines, EMR’s JSON, lists of nodes, and lines such as spark-submit.',
  zh: '没有识别出任何配置、节点或作业。可以读取 Hadoop 的 XML、key=value 配置、EMR 的 JSON、节点列表，以及 spark-submit 之类的命令。',
};

export function recognise({ name, content }: Source): Part[] {
  const text = textOf(content);
  if (/^(workers|slaves)$/.test(baseName(name))) return [workersFile(text)];
  const parts = SVG_START.test(text) ? [] : partsOf(text);
  if (parts.length > 0) return parts;
  throw new Refusal(UNRECOGNISED);
}

/** Text begins with few control characters, even if it is damaged further on. UTF-16 begins with its mark. */
function isBinary(content: Source['content']): boolean {
  if (typeof content === 'string') return false;
  const [first, second] = content;
  const isUtf16 = (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
  return !isUtf16 && content.subarray(0, SNIFFED_BYTES).filter((byte) => byte < TAB).length > 1;
}

/** Whether a file is no configuration at all. A damaged one is not stray: without it the answer would be wrong. */
export function isStray({ name, content, mayBeStray }: Source, { text, problem }: Refusal): boolean {
  const isUnreadable = problem?.kind === 'empty' || (problem !== undefined && isBinary(content));
  return !!mayBeStray && !isNamedAsConfiguration(name) && (text === UNRECOGNISED || isUnreadable);
}
