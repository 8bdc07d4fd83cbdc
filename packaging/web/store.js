// Keeps a copy of one folder of the program's memory in IndexedDB.
//
// The program never stops in the middle of a save, and each copy is one transaction, so the store
// always holds whole saves. Only the newest tab writes: it raises the database's version, and the
// browser lets it in once the tab before has saved and closed.
import { appendToFile, filesIn } from './files.js';

const DATABASE = 'tankwars';
const FILES = 'files';
const PERIOD = 250; // milliseconds between looks for changes
const RETRY_PERIOD = 3000;
// Chromium sends a record of 64 KiB or more in a way that fails while the page is being left.
const PART_BYTES = 60000;

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function takeDatabase(onBlocked) {
  for (let version; ; ) {
    const request = indexedDB.open(DATABASE, version);
    let raised = false;
    request.onblocked = onBlocked;
    request.onupgradeneeded = ({ oldVersion }) => {
      raised = true;
      if (oldVersion === 0) request.result.createObjectStore(FILES, { keyPath: ['path', 'offset'] });
    };
    const database = await resultOf(request);
    if (raised) return database;
    version = database.version + 1;
    database.close();
  }
}

export class Store {
  // `warn` gets a message, or '' when all is well again. `onWanted` must close the store, for
  // another tab. `onBlocked` is called if another tab is slow to do that.
  constructor(FS, folder, { warn, onWanted, onBlocked }) {
    Object.assign(this, { FS, folder, warn, onWanted, onBlocked });
    this.database = null;
    this.stored = new Map(); // the stamp of each path
    this.writing = 0; // transactions
    this.failing = false;
    this.nextTry = 0;
  }

  // Fills the folder, and from then on follows it.
  async open() {
    this.FS.mkdir(this.folder);
    addEventListener('beforeunload', (event) => this.failing && event.preventDefault());
    try {
      const database = await takeDatabase(this.onBlocked);
      const records = await resultOf(database.transaction(FILES).objectStore(FILES).getAll());
      for (const { path, bytes, time } of records) {
        appendToFile(this.FS, path, bytes);
        this.FS.utime(path, time, time);
      }
      this.database = database;
    } catch (error) {
      this.fail(error);
      return;
    }
    this.stored = this.stamps();
    this.database.onversionchange = this.onWanted;
    this.timer = setInterval(() => !this.writing && performance.now() > this.nextTry && this.write(), PERIOD);
  }

  close() {
    if (!this.database) return;
    clearInterval(this.timer);
    this.write();
    this.database.close();
    this.database = null;
  }

  // A stamp changes when the file does.
  stamps() {
    return new Map(filesIn(this.FS, this.folder).map((path) => {
      const { ino, size, mtime } = this.FS.stat(path);
      return [path, `${ino} ${size} ${mtime.getTime()}`];
    }));
  }

  recordsOf(path) {
    const bytes = this.FS.readFile(path);
    const time = this.FS.stat(path).mtime.getTime();
    const records = [];
    for (let offset = 0; offset <= bytes.length; offset += PART_BYTES) {
      records.push({ path, offset, time, bytes: bytes.slice(offset, offset + PART_BYTES) });
    }
    return records;
  }

  write() {
    const stamps = this.stamps();
    const changed = [...stamps.keys()].filter((path) => stamps.get(path) !== this.stored.get(path));
    const removed = [...this.stored.keys()].filter((path) => !stamps.has(path));
    if (changed.length + removed.length === 0) return;
    let transaction;
    try {
      transaction = this.database.transaction(FILES, 'readwrite');
      const files = transaction.objectStore(FILES);
      [...removed, ...changed].forEach((path) => files.delete(IDBKeyRange.bound([path, 0], [path, Infinity])));
      changed.flatMap((path) => this.recordsOf(path)).forEach((record) => files.put(record));
      transaction.commit(); // now, since the page may be about to go
    } catch (error) {
      transaction?.abort();
      this.fail(error);
      return;
    }
    this.writing++;
    transaction.oncomplete = () => {
      this.writing--;
      this.stored = stamps;
      if (this.failing) this.warn('');
      this.failing = false;
    };
    transaction.onabort = () => {
      this.writing--;
      this.fail(transaction.error);
    };
  }

  fail(error) {
    const cause = error?.name === 'QuotaExceededError'
      ? "The browser's storage is full. Delete old runs or free some disk space."
      : 'The browser does not let this page store anything.';
    if (!this.failing) this.warn(`${cause} New tanks and training last only while this tab is open.`);
    this.failing = true;
    this.nextTry = performance.now() + RETRY_PERIOD;
  }
}
