// One of the workers of workers.js. It runs src/run/workers_page.c in a copy of the program, and
// library.js passes that one's calls on to `page`.

const MOST_UNTAKEN = 8; // reports of a work

let program, own, count, peers;
const works = new Map(); // by number
let lastOpened = 0;

// The share of another worker may come before the page's word of its work.
function workOf(number) {
  if (!works.has(number) && number > lastOpened) {
    works.set(number, { shares: Array.from({ length: count }, () => []), untaken: 0 });
  }
  return works.get(number);
}

const page = {
  sendShare: (number, bytes) => peers.forEach((port) => port.postMessage({ number, bytes })),
  takeShare: (number, peer) => works.get(number).shares[peer].shift(),
  report(number, bytes) {
    works.get(number).untaken++;
    postMessage({ kind: 'report', number, bytes }, [bytes.buffer]);
  },
};

// Messages get in between two parts of the work. A timer would wait longer than a channel does.
const later = new MessageChannel();
let due = false;

function advanceSoon() {
  if (!due) later.port1.postMessage(null);
  due = true;
}

function open(number, bytes) {
  const address = program._malloc(bytes.length);
  if (!address) throw new Error('out of memory');
  program.HEAPU8.set(bytes, address);
  const state = program._tw_worker_open(number, own, count, address, bytes.length);
  program._free(address);
  return state;
}

later.port2.onmessage = () => {
  due = false;
  if (!program) return;
  for (const [number, work] of works) {
    if (work.bytes) work.state = open(number, work.bytes);
    work.bytes = null;
    if (work.state && work.untaken < MOST_UNTAKEN && program._tw_worker_advance(work.state)) advanceSoon();
  }
};

function takeShare(peer, { number, bytes }) {
  workOf(number)?.shares[peer].push(bytes);
  advanceSoon();
}

const fail = (cause) => postMessage({ kind: 'failed', cause });

async function load(module) {
  importScripts('tankwars.js');
  program = await new Promise((resolve, reject) => {
    const instantiateWasm = (imports, then) => WebAssembly.instantiate(module, imports).then(then).catch(reject);
    createTankWars({ page, noInitialRun: true, instantiateWasm }).then(resolve, reject);
  });
  advanceSoon();
}

const handlers = {
  start(message) {
    ({ own, count, peers } = message);
    peers.forEach((port, peer) => (port.onmessage = ({ data }) => takeShare(peer, data)));
    load(message.module).catch((error) => fail(`a worker could not load the game (${error.message})`));
  },
  open({ number, bytes }) {
    workOf(number).bytes = bytes;
    lastOpened = number;
  },
  taken: ({ number }) => works.get(number).untaken--,
  close({ number }) {
    if (works.get(number).state) program._tw_worker_close(works.get(number).state);
    works.delete(number);
    postMessage({ kind: 'closed', number });
  },
};

onmessage = ({ data }) => {
  handlers[data.kind](data);
  advanceSoon();
};
onmessageerror = () => fail('a worker could not read a message');
