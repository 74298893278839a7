/** Runs Clang and its linker, which are one WebAssembly program, on files in memory. */
import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  Directory,
  type Inode,
} from '@bjorn3/browser_wasi_shim';
import { joinBytes } from '../../sandbox/bytes';

/** Files by their paths, which have no slash at the start. */
export type Files = Record<string, Uint8Array>;

export interface ToolRun {
  hasSucceeded: boolean;
  /** Its standard error. */
  messages: string;
  /** What it wrote to `OUTPUT`. */
  output: Uint8Array<ArrayBuffer>;
}

/** Standard output. A file would be copied whole at each write that makes it longer. */
export const OUTPUT = '-';

class OpenInput extends OpenFile {
  override fd_pread(size: number, offset: bigint) {
    return { ret: 0, data: this.file.data.subarray(Number(offset), Number(offset) + size) };
  }
}

/** A file whose bytes are not copied, when it is made or when it is read. */
class Input extends File {
  constructor(content: Uint8Array) {
    super([]);
    this.data = content;
  }

  override path_open() {
    return { ret: 0, fd_obj: new OpenInput(this) };
  }
}

function folderOf(files: Files): Map<string, Inode> {
  const root = new Directory(new Map());
  for (const [path, content] of Object.entries(files)) {
    const names = path.split('/');
    let folder = root;
    for (const name of names.slice(0, -1)) {
      const inner = folder.contents.get(name) ?? new Directory(new Map());
      folder.contents.set(name, inner);
      folder = inner as Directory;
    }
    folder.contents.set(names[names.length - 1], new Input(content));
  }
  return root.contents;
}

export async function runTool(
  llvm: WebAssembly.Module,
  command: string[],
  files: Files,
): Promise<ToolRun> {
  const decoder = new TextDecoder();
  let messages = '';
  const printer = new ConsoleStdout((bytes) => {
    messages += decoder.decode(bytes, { stream: true });
  });
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const collector = new ConsoleStdout((bytes) => pieces.push(bytes.slice()));
  const streams = [
    new OpenFile(new File([])),
    collector,
    printer,
    new PreopenDirectory('/', folderOf(files)),
  ];
  const wasi = new WASI(['llvm', ...command], [], streams, { debug: false });
  const instance = await WebAssembly.instantiate(llvm, { wasi_snapshot_preview1: wasi.wasiImport });
  const status = wasi.start(instance as Parameters<WASI['start']>[0]);
  return {
    hasSucceeded: status === 0,
    messages,
    output: new Uint8Array(await joinBytes(pieces)),
  };
}
