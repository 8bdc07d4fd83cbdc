// Fetches the program that Emscripten made.

function loadScript(name) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`${name} did not arrive.`));
    document.body.append(Object.assign(document.createElement('script'), { src: name, onload: resolve, onerror }));
  });
}

async function read(response, onBytes) {
  if (!response.ok) throw new Error(`${response.url} gave error ${response.status}.`);
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onBytes(part.value.length);
  }
  return new Blob(parts).arrayBuffer();
}

// `onProgress` gets the bytes so far, and their total or 0. `settings` are those of Emscripten's Module.
export async function loadProgram(onProgress, settings) {
  onProgress(0, 0);
  const responses = await Promise.all([fetch('tankwars.wasm'), fetch('tankwars.data')]);
  // The length of a compressed answer is not that of its contents.
  const known = responses.every(({ headers }) => !headers.has('Content-Encoding'));
  const total = known ? responses.reduce((sum, { headers }) => sum + Number(headers.get('Content-Length')), 0) : 0;
  let bytes = 0;
  const [wasmBinary, data] = await Promise.all([
    ...responses.map((response) => read(response, (count) => onProgress((bytes += count), total))),
    loadScript('tankwars.js'),
  ]);
  return window.createTankWars({ ...settings, wasmBinary, getPreloadedPackage: () => data });
}
