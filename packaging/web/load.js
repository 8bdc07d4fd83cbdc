// Fetches the program that Emscripten made.

const missing = (name, cause) => new Error(`${name} did not arrive (${cause}).\nCheck your connection and try again. If that does not help, the site lacks the file.`);

function loadScript(name) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(missing(name, 'no script came'));
    document.body.append(Object.assign(document.createElement('script'), { src: name, onload: resolve, onerror }));
  });
}

// Some hosts answer for a missing file with a page of their own.
export async function request(name) {
  const response = await fetch(name).catch(() => Promise.reject(missing(name, 'no answer')));
  if (!response.ok) throw missing(name, `error ${response.status}`);
  if (response.headers.get('Content-Type')?.startsWith('text/html')) throw missing(name, 'a web page came instead');
  return response;
}

async function read(response, onBytes) {
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onBytes(part.value.length);
  }
  return new Blob(parts).arrayBuffer();
}

// `onProgress` gets the bytes so far, and their total or 0. `settings` are those of Emscripten's Module.
// Gives the program, and the compiled module that it is an instance of.
export async function loadProgram(onProgress, settings) {
  onProgress(0, 0);
  const response = await request('tankwars.wasm');
  // The length of a compressed answer is not that of its contents.
  const total = response.headers.has('Content-Encoding') ? 0 : Number(response.headers.get('Content-Length'));
  let bytes = 0;
  await loadScript('tankwars.js');
  if (!window.createTankWars) throw missing('tankwars.js', 'something else came instead');
  const binary = await read(response, (count) => onProgress((bytes += count), total));
  const module = await WebAssembly.compile(binary).catch(() => Promise.reject(missing('tankwars.wasm', 'what came is damaged')));
  const program = await new Promise((resolve, reject) => {
    const instantiateWasm = (imports, then) => WebAssembly.instantiate(module, imports).then(then).catch(reject);
    window.createTankWars({ ...settings, instantiateWasm }).then(resolve, reject);
  });
  return { program, module };
}
