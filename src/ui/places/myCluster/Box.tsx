import { ClipboardPaste } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { isConfigurationFile } from '../../../plan/intake/sources/fileNames';
import { FILE_LIMITS } from '../../../scenario/files/limits';
import { useText } from '../../base/i18n/text';
import { toast } from '../../base/kit/toast';
import { itemsOf } from '../logs/listen';
import { droppedUploads, uploadsOf } from '../logs/uploads';
import { addSources } from './store';
import { text } from './text';

let pastes = 0;

function addText(content: string): void {
  if (content.trim()) addSources([{ name: text('paste', { number: ++pastes }), content }]);
}

async function addFiles(uploads: ReturnType<typeof uploadsOf>): Promise<void> {
  const wanted = uploads.filter(({ name }) => !name.includes('/') || isConfigurationFile(name));
  if (wanted.length === 0) return toast({ title: text('noConfiguration'), tone: 'warn' });
  try {
    const read = wanted.map(async ({ name, content }) => {
      // One byte past the limit is enough for the reader to refuse the file.
      const bytes = await new Blob([content]).slice(0, FILE_LIMITS.bytes + 1).arrayBuffer();
      return { name, content: new Uint8Array(bytes), inFolder: name.includes('/'), mayBeStray: true };
    });
    addSources(await Promise.all(read));
  } catch (error) {
    toast({ title: text('unreadable'), detail: String(error), tone: 'warn' });
  }
}

/** A paste or a drop anywhere on the page counts, except into a field other than the box. */
function usePageInput(box: { readonly current: Element | null }): boolean {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const onPaste = (event: ClipboardEvent): void => {
      const { target, clipboardData } = event;
      const isInField = target instanceof Element && target.closest('input, textarea');
      // Text that is pasted after typed text belongs to it.
      if (!clipboardData || (isInField && (target !== box.current || (target as HTMLTextAreaElement).value))) return;
      event.preventDefault();
      if (clipboardData.files.length > 0) void addFiles(uploadsOf(clipboardData.files));
      else addText(clipboardData.getData('text'));
    };
    const onDrag = (event: DragEvent): void => {
      const { type, dataTransfer } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsOver(type === 'dragover');
      if (type === 'drop') void droppedUploads(itemsOf(dataTransfer)).then(addFiles);
    };
    addEventListener('paste', onPaste, stop);
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, stop);
    return () => stop.abort();
  }, [box]);
  return isOver;
}

/** The one box that takes everything: files, folders, pasted text and typed lines. */
export function Box(): ReactNode {
  const t = useText(text);
  const [box, files, folder] = [
    useRef<HTMLTextAreaElement>(null),
    useRef<HTMLInputElement>(null),
    useRef<HTMLInputElement>(null),
  ];
  const [typed, setTyped] = useState('');
  const isOver = usePageInput(box);
  const send = (): void => {
    addText(typed);
    setTyped('');
  };
  const choose = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const uploads = uploadsOf(target.files ?? []);
    // So that choosing the same file again counts as a change.
    target.value = '';
    if (uploads.length > 0) void addFiles(uploads);
  };
  return (
    <div className="mine-box" data-over={isOver}>
      <ClipboardPaste size={18} aria-hidden />
      <textarea
        ref={box}
        rows={1}
        aria-label={t('box')}
        placeholder={t('box')}
        spellCheck={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || typed.endsWith('\\')) return;
          event.preventDefault();
          send();
        }}
      />
      <p>
        {typed.trim() ? (
          <button type="button" className="mine-link" onClick={send}>
            {t('addTyped')}
          </button>
        ) : (
          <>
            <button type="button" className="mine-link" onClick={() => files.current?.click()}>
              {t('chooseFiles')}
            </button>
            <button type="button" className="mine-link" onClick={() => folder.current?.click()}>
              {t('chooseFolder')}
            </button>
          </>
        )}
        <span>{t('private')}</span>
      </p>
      <input ref={files} type="file" multiple hidden onChange={choose} />
      <input ref={folder} type="file" hidden onChange={choose} {...{ webkitdirectory: '' }} />
    </div>
  );
}
