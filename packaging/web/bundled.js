// The runs that come with the game. Each is fetched when it is first wanted. Until then its folder
// has an empty checkpoint, so that it is listed.
import { BUNDLED_RUNS } from './bundled_runs.js';
import { appendToFile } from './files.js';
import { request } from './load.js';

const FILES = ['checkpoint.tw', 'run.ini'];

export class BundledRuns {
  constructor(FS) {
    this.FS = FS;
    this.absent = new Map(BUNDLED_RUNS.map((name) => [`/populations/${name}`, {}]));
    this.absent.forEach((_, folder) => appendToFile(FS, `${folder}/${FILES[0]}`, ''));
  }

  // True once the folder is there, as any other is. Throws, once, if it could not be fetched.
  has(folder) {
    const run = this.absent.get(folder);
    if (run?.failure) {
      this.absent.set(folder, {});
      throw run.failure;
    }
    if (run) run.fetching ??= this.fetch(folder).catch((error) => (run.failure = error));
    return !run;
  }

  async fetch(folder) {
    const contentsOf = async (name) => (await request(`${folder.slice(1)}/${name}`)).arrayBuffer();
    const contents = await Promise.all(FILES.map(contentsOf));
    FILES.forEach((name, i) => this.FS.writeFile(`${folder}/${name}`, new Uint8Array(contents[i])));
    this.absent.delete(folder);
  }
}
