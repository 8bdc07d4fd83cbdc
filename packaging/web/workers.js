// The page's side of its workers, one for each core. All of them do every piece of work, and share
// its battles; see src/run/workers.h. worker.js is their side.

const MOST_WORKERS = 16; // as in src/battle/sharing.h
const PATIENCE = 2000; // milliseconds in which a worker must leave work that nobody wants

export class Workers {
  // `module` is the compiled program. `onFault` gets the cause while there are no workers, and null
  // when they start again.
  constructor(module, onFault) {
    Object.assign(this, { module, onFault });
    this.workers = [];
    this.works = new Map(); // by number
    this.lastWork = 0;
    this.start();
  }

  start() {
    this.onFault(null);
    this.leaving = new Map(); // of each work that has ended, how many workers still have it
    const count = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
    const ports = Array.from({ length: count }, () => []);
    for (let one = 0; one < count; one++) {
      for (let other = 0; other < one; other++) {
        ({ port1: ports[one][other], port2: ports[other][one] } = new MessageChannel());
      }
    }
    try {
      ports.forEach((peers, own) => {
        const worker = new Worker('worker.js');
        this.workers.push(worker);
        worker.onmessage = ({ data }) => this.receive(data);
        worker.onmessageerror = () => this.fail('a message of a worker could not be read');
        worker.onerror = (event) => {
          event.preventDefault();
          this.fail(event.message ? `a worker failed (${event.message})` : 'worker.js did not arrive');
        };
        worker.postMessage({ kind: 'start', module: this.module, own, count, peers }, peers.filter(Boolean));
      });
    } catch (error) {
      this.fail(`the browser gave no worker (${error.message})`);
    }
    this.works.forEach((work, number) => work.lost || this.hand(number, work));
  }

  // What the workers had is lost, and its owners start it again.
  stop() {
    for (const worker of this.workers.splice(0)) {
      worker.onmessage = worker.onmessageerror = null;
      worker.onerror = (event) => event.preventDefault();
      worker.terminate();
    }
    this.leaving.clear();
    const had = [...this.works.values()].filter((work) => !work.bytes);
    had.forEach((work) => (work.lost = true));
    had.forEach((work) => work.onNews());
  }

  fail(cause) {
    this.stop();
    this.onFault(cause);
  }

  post(message) {
    this.workers.forEach((worker) => worker.postMessage(message));
  }

  // With no workers, the bytes wait for some.
  hand(number, work) {
    if (this.workers.length === 0) return;
    this.post({ kind: 'open', number, bytes: work.bytes });
    work.bytes = null;
  }

  receive({ kind, number, bytes, cause }) {
    if (kind === 'report') {
      this.works.get(number)?.reports.push(bytes);
      this.works.get(number)?.onNews();
    } else if (kind === 'failed') {
      this.fail(cause);
    } else if (this.leaving.get(number) > 1) {
      this.leaving.set(number, this.leaving.get(number) - 1);
    } else {
      this.leaving.delete(number);
    }
  }

  startWork(bytes, onNews) {
    const work = { bytes, onNews, reports: [], lost: false };
    this.works.set(++this.lastWork, work);
    this.hand(this.lastWork, work);
    return this.lastWork;
  }

  takeReport(number) {
    const work = this.works.get(number);
    const report = work.reports.shift();
    if (report && !work.lost) this.workers[0].postMessage({ kind: 'taken', number });
    return report;
  }

  hasLost(number) {
    return this.works.get(number).lost;
  }

  // A worker reads no message in the middle of its battles, which may take very long.
  endWork(number, done) {
    const { bytes, lost } = this.works.get(number);
    this.works.get(number).onNews = () => {};
    this.works.delete(number);
    if (bytes || lost) return;
    this.post({ kind: 'close', number });
    if (done) return;
    this.leaving.set(number, this.workers.length);
    setTimeout(() => {
      if (!this.leaving.has(number)) return;
      this.stop();
      this.start();
    }, PATIENCE);
  }
}
