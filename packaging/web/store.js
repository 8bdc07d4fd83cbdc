// Keeps a copy of one folder of the program's memory in IndexedDB.
//
// The program never stops in the middle of a save, and each item, such as a run or a card, is copied
// in one transaction, so the store always holds whole saves. An item that does not fit holds up no
// other, and no deletion. Only the newest tab writes: it raises the database's version, and the
// browser lets it in once the tab before has saved and closed.
import { appendToFile, filesIn } from './files.js';

const DATABASE = 'tankwars';
const FILES = 'files';
const RETRY_PERIOD = 3000; // milliseconds
const WRITE_FLAGS = 3; // O_WRONLY and O_RDWR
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

// /tankwars/runs/NAME for all that is in that run. A file that lies less deep is an item by itself.
const itemOf = (path) => path.split('/', 4).join('/');

export class Store {
  // `onFault` gets the browser's error while something is not stored, and null when all is again.
  // `onWanted` must close the store, for another tab. `onBlocked` is called if another tab is slow
  // to do that.
  constructor(FS, folder, { onFault, onWanted, onBlocked }) {
    Object.assign(this, { FS, folder, onFault, onWanted, onBlocked });
    this.database = null;
    this.sent = new Map(); // of each path, the stamp that is stored or on its way
    this.faults = new Map(); // of each item that is not stored, the error
    this.writing = 0; // transactions
    this.due = false;
  }

  // Fills the folder, and from then on follows it.
  async open() {
    this.FS.mkdir(this.folder);
    addEventListener('beforeunload', (event) => this.faults.size > 0 && event.preventDefault());
    try {
      const database = await takeDatabase(this.onBlocked);
      const records = await resultOf(database.transaction(FILES).objectStore(FILES).getAll());
      for (const { path, bytes, time } of records) {
        appendToFile(this.FS, path, bytes);
        this.FS.utime(path, time, time);
      }
      this.database = database;
    } catch (error) {
      this.note(this.folder, error);
      return;
    }
    this.sent = this.stamps();
    this.database.onversionchange = this.onWanted;
    this.follow('close', (stream) => stream.flags & WRITE_FLAGS && stream.path);
    this.follow('rename', (from, to) => to);
    this.follow('unlink', (path) => path);
    this.timer = setInterval(() => this.faults.size > 0 && !this.writing && this.write(), RETRY_PERIOD);
  }

  close() {
    this.write();
    clearInterval(this.timer);
    this.database?.close();
    this.database = null;
  }

  // What that function of FS changes is sent as soon as the program has ended its frame.
  follow(name, pathOf) {
    const original = this.FS[name];
    this.FS[name] = (...values) => {
      const path = pathOf(...values);
      if (!this.due && path && path.startsWith(`${this.folder}/`)) {
        this.due = true;
        queueMicrotask(() => this.write());
      }
      return original(...values);
    };
  }

  // The version changes when the file does.
  stamps() {
    return new Map(filesIn(this.FS, this.folder).map((path) => {
      const { ino, size, mtime } = this.FS.stat(path);
      return [path, { ino, version: `${ino} ${size} ${mtime.getTime()}` }];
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

  // The paths to send, by item. Deletions come first, since they make room. A file that has moved
  // leaves its old place only together with reaching the new one.
  changes(stamps) {
    const places = new Map([...stamps].map(([path, { ino }]) => [ino, path]));
    const items = new Map();
    const add = (item, path) => items.set(item, [...items.get(item) ?? [], path]);
    for (const [path, { ino }] of this.sent) {
      if (!stamps.has(path)) add(itemOf(places.get(ino) ?? path), path);
    }
    for (const [path, { version }] of stamps) {
      if (version !== this.sent.get(path)?.version) add(itemOf(path), path);
    }
    return items;
  }

  write() {
    this.due = false;
    if (!this.database) return;
    const stamps = this.stamps();
    const changes = this.changes(stamps);
    [...this.faults.keys()].filter((item) => !changes.has(item) && !this.writing).forEach((item) => this.note(item, null));
    changes.forEach((paths, item) => this.send(item, paths, stamps));
  }

  send(item, paths, stamps) {
    const before = paths.map((path) => [path, this.sent.get(path)?.ino]);
    const fail = (error) => {
      before.forEach(([path, ino]) => this.sent.set(path, { ino, version: null }));
      this.note(item, error ?? new Error('The browser gave no reason.'));
    };
    let transaction;
    try {
      transaction = this.database.transaction(FILES, 'readwrite');
      const files = transaction.objectStore(FILES);
      for (const path of paths) {
        files.delete(IDBKeyRange.bound([path, 0], [path, Infinity]));
        if (stamps.has(path)) {
          this.recordsOf(path).forEach((record) => files.put(record));
          this.sent.set(path, stamps.get(path));
        } else {
          this.sent.delete(path);
        }
      }
      transaction.commit(); // now, since the page may be about to go
    } catch (error) {
      transaction?.abort();
      fail(error);
      return;
    }
    this.writing++;
    transaction.oncomplete = () => {
      this.writing--;
      const lacking = [...this.sent].some(([path, { version }]) => !version && itemOf(path) === item);
      if (!lacking) this.note(item, null);
    };
    transaction.onabort = () => {
      this.writing--;
      fail(transaction.error);
    };
  }

  note(item, error) {
    if (error) {
      this.faults.set(item, error);
    } else if (!this.faults.delete(item)) {
      return;
    }
    this.onFault([...this.faults.values()][0] ?? null);
  }
}
