// Files on their way between the user and the program's memory, which Emscripten's FS holds.

const LARGEST_FILE = 256 << 20; // bytes; a larger one arrives empty, and the program refuses it

export function filesIn(FS, folder) {
  return FS.readdir(folder).filter((name) => name !== '.' && name !== '..').flatMap((name) => {
    const path = `${folder}/${name}`;
    return FS.isDir(FS.lstat(path).mode) ? filesIn(FS, path) : [path];
  });
}

export function appendToFile(FS, path, contents) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  FS.writeFile(path, contents, { flags: 'a' });
}

// Through src/app/shell/zip_page.c.
function zipped({ FS, allocateUTF8, UTF8ToString, _tw_page_zip, _free }, folder) {
  const path = '/tmp/download.zip';
  const texts = [allocateUTF8(folder), allocateUTF8(path)];
  const failure = UTF8ToString(_tw_page_zip(...texts));
  texts.forEach((text) => _free(text));
  if (failure) throw new Error(failure);
  const bytes = FS.readFile(path);
  FS.unlink(path);
  return bytes;
}

// A folder goes as a zip.
export function download(program, path) {
  const isFolder = program.FS.isDir(program.FS.stat(path).mode);
  const bytes = isFolder ? zipped(program, path) : program.FS.readFile(path);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  link.download = path.slice(path.lastIndexOf('/') + 1) + (isFolder ? '.zip' : '');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// Lists [name, file] for all that is in a dropped folder.
async function unfold(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((...then) => entry.file(...then))]];
  const reader = entry.createReader();
  const files = [];
  for (;;) {
    const some = await new Promise((...then) => reader.readEntries(...then));
    if (some.length === 0) return files;
    for (const each of some) files.push(...await unfold(each));
  }
}

const named = (files) => [...files].map((file) => [file.name, file]);

// Chat programs escape some of the characters in a link.
const unescaped = (link) => link.replace(/%([0-9a-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));

// What the user drops, picks, pastes or follows a link to, as paths for the program to open, or text.
export class Inbox {
  constructor(FS, picker) {
    this.FS = FS;
    this.paths = [];
    this.deliveries = 0;
    this.pasted = null;
    picker.onchange = () => this.addFiles(named(picker.files)).then(() => (picker.value = ''));
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => this.addTransfer(event, event.dataTransfer));
    addEventListener('paste', (event) => this.addTransfer(event, event.clipboardData));
    addEventListener('hashchange', () => this.addLink());
    this.addLink();
  }

  take() {
    return this.paths.shift();
  }

  paste(text) {
    this.pasted = text.includes('://') ? unescaped(text) : text;
  }

  takePaste() {
    const text = this.pasted;
    this.pasted = null;
    return text;
  }

  // Takes [name, contents] for each file. Those of one delivery share a folder, as a run's must.
  add(files) {
    const folder = `/tmp/${++this.deliveries}`;
    files.forEach(([name, contents]) => appendToFile(this.FS, `${folder}/${name}`, contents));
    this.paths.push(...new Set(files.map(([name]) => `${folder}/${name.split('/')[0]}`)));
  }

  async addFiles(files) {
    const contentsOf = async (file) => new Uint8Array(file.size > LARGEST_FILE ? 0 : await file.arrayBuffer());
    this.add(await Promise.all(files.map(async ([name, file]) => [name, await contentsOf(file)])));
  }

  async addTransfer(event, transfer) {
    event.preventDefault();
    const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
    if (entries.some((entry) => entry.isDirectory)) {
      await this.addFiles((await Promise.all(entries.map(unfold))).flat());
    } else if (transfer.files.length > 0) {
      await this.addFiles(named(transfer.files));
    } else if (event.type === 'paste') {
      this.paste(transfer.getData('text/plain'));
    } else {
      this.add([['text.tank', unescaped(transfer.getData('text/plain'))]]);
    }
  }

  // The address loses the tank, or each reload would open it again.
  addLink() {
    if (!location.hash) return;
    this.add([['link.tank', unescaped(location.hash.slice(1))]]);
    history.replaceState(null, '', location.pathname + location.search);
  }
}
