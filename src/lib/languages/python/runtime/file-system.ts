/** The files that a run sees. They are in memory, and each run gets a new set unless it is in a batch. */

export type WriteBytes = (bytes: Uint8Array) => void;

interface Device {
  write(stream: unknown, heap: Int8Array, offset: number, length: number): number;
}

/** Emscripten's file system. */
export interface FileSystem {
  root: unknown;
  nameTable: unknown[];
  streams: unknown[];
  ignorePermissions: boolean;
  filesystems: { MEMFS: unknown };
  mount(type: unknown, options: object, path: string): void;
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: Device): void;
  mkdev(path: string, device: number): void;
  createDefaultDevices(): void;
  create(path: string): { stream_ops: { open?(): void } };
  mkdirTree(path: string): void;
  chdir(path: string): void;
  open(path: string, flags: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, data: Uint8Array | string): void;
}

/** `main.py` has the same two paths. */
const REQUEST_FILE = '/tracer/request.json';
const HEAD_FILE = '/tracer/head.json';
export const LIBRARY_FILE = '/lib/python314.zip';
const STREAM_DEVICE_MAJOR = 100;

/** Ends a run that opens the standard library before it has arrived. Python cannot catch it. */
export class MissingLibraryError extends Error {}

export function createRunFileSystem(
  files: FileSystem,
  onoutput: WriteBytes,
  onerroroutput: WriteBytes,
) {
  function addStream(path: string, minor: number, onwrite: WriteBytes): void {
    const device = files.makedev(STREAM_DEVICE_MAJOR, minor);
    files.registerDevice(device, {
      write(_, heap, offset, length) {
        onwrite(new Uint8Array(heap.buffer, offset, length));
        return length;
      },
    });
    files.mkdev(path, device);
  }

  function addMissingLibrary(): void {
    const file = files.create(LIBRARY_FILE);
    file.stream_ops = {
      open() {
        throw new MissingLibraryError();
      },
    };
  }

  return {
    /** Drops every file, open or not, and sets up those that all runs share. */
    reset(): void {
      files.root = null;
      files.nameTable = new Array(files.nameTable.length);
      files.streams.length = 0;
      files.ignorePermissions = true;
      files.mount(files.filesystems.MEMFS, {}, '/');
      for (const folder of ['/lib', '/tracer', '/tmp', '/home']) files.mkdirTree(folder);
      files.chdir('/home');
      files.createDefaultDevices();
      addStream('/dev/stdout', 1, onoutput);
      addStream('/dev/stderr', 2, onerroroutput);
    },
    addLibrary(library?: Uint8Array): void {
      if (library) files.writeFile(LIBRARY_FILE, library);
      else addMissingLibrary();
    },
    addRequest: (request: string) => files.writeFile(REQUEST_FILE, request),
    /** Opens a run's three streams, in place of all that is open. */
    openStreams(input: string): void {
      files.streams.length = 0;
      files.writeFile('/dev/stdin', input);
      files.open('/dev/stdin', 'r');
      files.open('/dev/stdout', 'w');
      files.open('/dev/stderr', 'w');
    },
    readHead: () => new TextDecoder().decode(files.readFile(HEAD_FILE)),
  };
}
